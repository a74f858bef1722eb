import { existsSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { homedir } from "node:os";
import { join } from "node:path";
import { createSecureContext, type SecureContext } from "node:tls";
import { isDeepStrictEqual } from "node:util";
import { KubeConfig } from "@kubernetes/client-node/dist/config.js";
import { messageOf } from "./api-error.ts";

export interface ConnectionOptions {
  kubeconfig?: string;
  context?: string;
  apiServer?: string;
  caFile?: string;
  certFile?: string;
  keyFile?: string;
  tlsInsecure?: boolean;
}

/** Where the API server is, and how to prove who we are. */
export interface Connection {
  server: string;
  /** The namespace of the kubeconfig's context or of the service account. */
  namespace?: string;
  /** Ask for each request: tokens rotate. A stream gets a connection of its own, as it would never return one. */
  requestOptions(streaming?: boolean): Promise<https.RequestOptions>;
  close(): void;
}

export class ConnectionSettingsError extends Error {}

/** Credentials are files or plugins; a second is long enough to spare a burst of requests from re-reading them. */
const CREDENTIALS_LIFETIME_MS = 1000;

/** More connections would cost a cold start more in handshakes than they save. */
const POOL_SIZE = 6;

export function connect(options: ConnectionOptions): Connection {
  const config = loadKubeConfig(options);
  const cluster = config.getCurrentCluster();
  if (!cluster) throw new ConnectionSettingsError(`the kubeconfig has no context "${config.getCurrentContext()}"`);
  const Agent = (cluster.server.startsWith("http:") ? http : https).Agent;
  const pool = new Agent({ keepAlive: true, maxSockets: POOL_SIZE });
  const streams = new Agent();
  let tls: { material: unknown[]; secureContext: SecureContext } | undefined;

  async function credentials(): Promise<https.RequestOptions> {
    const request: https.RequestOptions = {};
    await config.applyToHTTPSOptions(request);
    if (cluster?.proxyUrl) return request;
    // Left to itself, Node would parse the certificates again for every connection.
    const { ca, cert, key, ...rest } = request;
    const material = [ca, cert, key];
    if (!isDeepStrictEqual(tls?.material, material))
      tls = { material, secureContext: createSecureContext({ ca, cert, key }) };
    // The library installs a new agent on every call, which would cost a TLS handshake per request. The certificate
    // stays in the options, where it keeps a rotated one from reusing the old one's connections.
    return Object.assign(rest, { agent: pool, cert, secureContext: tls?.secureContext });
  }

  let cached: { at: number; options: Promise<https.RequestOptions> } | undefined;
  return {
    server: cluster.server.replace(/\/+$/, ""),
    namespace: config.getContextObject(config.getCurrentContext())?.namespace,
    async requestOptions(streaming) {
      if (!cached || performance.now() - cached.at > CREDENTIALS_LIFETIME_MS) {
        cached = { at: performance.now(), options: credentials() };
      }
      const request = await cached.options;
      return streaming && request.agent === pool ? { ...request, agent: streams } : request;
    },
    close() {
      pool.destroy();
      streams.destroy();
    },
  };
}

function loadKubeConfig(options: ConnectionOptions): KubeConfig {
  const config = new KubeConfig();
  try {
    if (options.kubeconfig) config.loadFromFile(options.kubeconfig);
    else if (process.env.KUBECONFIG) config.loadFromDefault();
    else if (process.env.KUBERNETES_SERVICE_HOST) config.loadFromCluster();
    // A server named by hand must not be sent the credentials of whichever cluster is current.
    else if (options.apiServer) config.loadFromClusterAndUser(namedCluster(options.apiServer), { name: "anonymous" });
    else if (existsSync(join(homedir(), ".kube", "config"))) config.loadFromDefault();
    else throw new Error("there is none; set KUBECONFIG, or pass --kubeconfig or --api-server");
  } catch (error) {
    // A YAML error goes on to quote the file, which holds credentials.
    throw new ConnectionSettingsError(`cannot load the kubeconfig: ${messageOf(error).split("\n")[0]}`);
  }
  if (options.context) config.setCurrentContext(options.context);

  const { apiServer, caFile, certFile, keyFile, tlsInsecure } = options;
  config.clusters = config.clusters.map((cluster) => ({
    ...cluster,
    server: apiServer ?? cluster.server,
    caFile: caFile ?? cluster.caFile,
    skipTLSVerify: tlsInsecure || cluster.skipTLSVerify || (apiServer ?? cluster.server).startsWith("http:"),
  }));
  if (certFile) config.users = config.users.map(({ name }) => ({ name, certFile, keyFile }));
  return config;
}

const namedCluster = (server: string) => ({ name: "cluster", server, skipTLSVerify: false });
