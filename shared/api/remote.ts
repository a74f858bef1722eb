// The servers that a Prometheus talks to, other than its targets.
import * as z from "zod";
import { duration, flag, integer, intOrString, keyReference, text, textMap } from "./fields.ts";
import {
  authorization,
  basicAuth,
  httpUrl,
  oauth2,
  proxyFields,
  safeAuthorization,
  scheme,
  sigv4,
  tlsConfig,
} from "./http-client.ts";
import { relabelings } from "./relabeling.ts";

export const messageVersion = z.enum(["V1.0", "V2.0"]);

const clientFields = {
  basicAuth: basicAuth.optional(),
  authorization: authorization.optional(),
  bearerToken: text,
  bearerTokenFile: text,
  tlsConfig: tlsConfig.optional(),
  ...proxyFields,
};

const remoteFields = {
  ...clientFields,
  url: httpUrl,
  name: text,
  remoteTimeout: duration.optional(),
  headers: textMap,
  oauth2: oauth2.optional(),
  followRedirects: flag,
};

const azureAd = z.strictObject({
  cloud: z.enum(["AzureChina", "AzureGovernment", "AzurePublic"]).optional(),
  scope: text,
  managedIdentity: z.strictObject({ clientId: text }).optional(),
  oauth: z.strictObject({ clientId: z.string(), clientSecret: keyReference, tenantId: z.string() }).optional(),
  sdk: z.strictObject({ tenantId: text }).optional(),
  workloadIdentity: z.strictObject({ clientId: z.string(), tenantId: z.string() }).optional(),
});

const queueConfig = z.strictObject({
  capacity: integer,
  minShards: integer,
  maxShards: integer,
  maxSamplesPerSend: integer,
  batchSendDeadline: duration.optional(),
  maxRetries: integer,
  minBackoff: duration.optional(),
  maxBackoff: duration.optional(),
  retryOnRateLimit: flag,
  sampleAgeLimit: duration.optional(),
});

export const remoteWrite = z.strictObject({
  ...remoteFields,
  messageVersion: messageVersion.optional(),
  sendExemplars: flag,
  sendNativeHistograms: flag,
  writeRelabelConfigs: relabelings,
  sigv4: sigv4.optional(),
  azureAd: azureAd.optional(),
  queueConfig: queueConfig.optional(),
  metadataConfig: z
    .strictObject({ send: flag, sendInterval: duration.optional(), maxSamplesPerSend: integer })
    .optional(),
  enableHTTP2: flag,
  roundRobinDNS: flag,
});

export const remoteRead = z.strictObject({
  ...remoteFields,
  requiredMatchers: textMap,
  readRecent: flag,
  filterExternalLabels: flag,
});

export const apiserverConfig = z.strictObject({ ...clientFields, host: z.string() });

export const alertmanagerEndpoint = z.strictObject({
  namespace: text,
  name: z.string().min(1),
  port: intOrString,
  scheme,
  pathPrefix: text,
  apiVersion: z.enum(["v1", "V1", "v2", "V2"]).optional(),
  timeout: duration.optional(),
  basicAuth: basicAuth.optional(),
  authorization: safeAuthorization.optional(),
  bearerTokenFile: text,
  sigv4: sigv4.optional(),
  tlsConfig: tlsConfig.optional(),
  enableHttp2: flag,
  relabelings,
  alertRelabelings: relabelings,
  ...proxyFields,
});

export const tracingConfig = z.strictObject({
  endpoint: z.string().min(1),
  clientType: z.enum(["http", "grpc", "HTTP", "GRPC"]).optional(),
  samplingFraction: intOrString.optional(),
  insecure: flag,
  headers: textMap,
  compression: z.enum(["gzip", "Gzip"]).optional(),
  timeout: duration.optional(),
  tlsConfig: tlsConfig.optional(),
});
