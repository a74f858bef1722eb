// Mutual TLS between the replicas: each is both a server and a client of the others.
import type { AlertmanagerSpec } from "../../../api/alertmanager.ts";
import { Invalid } from "../../../api/invalid.ts";
import { toYamlSafeJson } from "../../../kube/json.ts";
import { baseName, type WorkloadName } from "../identity.ts";
import { sourceOf, tlsServerConfig } from "../web-tls.ts";
import { CLUSTER_TLS_DIR } from "./paths.ts";

type ClusterTls = NonNullable<AlertmanagerSpec["clusterTLS"]>;

export const CLUSTER_TLS_KEY = "cluster-tls-config.yaml";
export const CLUSTER_TLS_FILE = `${CLUSTER_TLS_DIR}/${CLUSTER_TLS_KEY}`;

const SERVER = { field: "spec.clusterTLS.server", directory: `${CLUSTER_TLS_DIR}/server_tls` };
const CLIENT = { field: "spec.clusterTLS.client", directory: `${CLUSTER_TLS_DIR}/client_tls` };

export const clusterTlsName = (workload: WorkloadName) => `${baseName(workload)}-cluster-tls-config`;

const clientSources = ({ keySecret, cert, ca }: ClusterTls["client"]) => ({
  key: sourceOf("key", `${CLIENT.field}.keySecret`, { secret: keySecret }, CLIENT.directory),
  cert: sourceOf("cert", `${CLIENT.field}.cert`, cert, CLIENT.directory),
  ca: sourceOf("client-ca", `${CLIENT.field}.ca`, ca, CLIENT.directory),
});

function tlsClientConfig(client: ClusterTls["client"]) {
  const { key, cert, ca } = clientSources(client);
  if (!key || !cert) throw new Invalid(CLIENT.field, "needs both cert and keySecret");
  return {
    key_file: key.file,
    cert_file: cert.file,
    ca_file: ca?.file,
    server_name: client.serverName || undefined,
    insecure_skip_verify: client.insecureSkipVerify,
    min_version: client.minVersion,
    max_version: client.maxVersion,
  };
}

/** Throws `Invalid` for settings that the server would exit over. */
export function clusterTlsText(tls: ClusterTls | undefined): string {
  if (!tls) return "";
  return toYamlSafeJson({
    tls_server_config: tlsServerConfig(tls.server, SERVER.directory, SERVER.field),
    tls_client_config: tlsClientConfig(tls.client),
  });
}
