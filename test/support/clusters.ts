// Kubermatic Clusters, and what their other controllers would put around them.
import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { Cluster, VerticalPodAutoscaler } from "../../shared/api/kinds.ts";
import { DAY, keepOrIssue, randomKey } from "../../shared/builders/certificates/index.ts";
import {
  ConfigMap,
  Deployment,
  Role,
  RoleBinding,
  Secret,
  Service,
  ServiceAccount,
  StatefulSet,
} from "../../shared/kube/kinds.ts";

export const EXAMPLE = "test/examples/cluster-monitoring";
const example = (file) => readFileSync(`${EXAMPLE}/${file}`, "utf8");

export const SETTINGS = {
  PROMFN_SYSTEMS: "cluster-monitoring",
  PROMFN_HOST_CLUSTER_NAME: "europe",
  PROMFN_DATACENTERS: "hamburg,milan",
};
export const CUSTOM_TEXTS = {
  PROMFN_CUSTOM_RULES: example("custom/rules.yaml"),
  PROMFN_CUSTOM_SCRAPE_CONFIGS: example("custom/jobs.yaml"),
};

export const CONDITION = "MonitoringControllerReconciledSuccessfully";
export const CERTIFICATE = "prometheus-apiserver-certificate";

/** Every object that a Cluster gets, in the order in which it gets them. */
export const OUTPUTS = [
  [ServiceAccount, "prometheus"],
  [Role, "prometheus"],
  [RoleBinding, "prometheus"],
  [Secret, CERTIFICATE],
  [ConfigMap, "prometheus"],
  [Deployment, "kube-state-metrics"],
  [StatefulSet, "prometheus"],
  [VerticalPodAutoscaler, "kube-state-metrics"],
  [VerticalPodAutoscaler, "prometheus"],
  [Service, "prometheus"],
] as const;

export async function outputsIn(client, namespace) {
  return (await Promise.all(OUTPUTS.map(([kind, name]) => client.get(kind, { namespace, name })))).filter(Boolean);
}

/** The example under another name, whose namespace is `cluster-<name>` unless `status` says otherwise. */
export function userCluster(name, { metadata = {}, spec = {}, status = {} } = {}) {
  const base = load(example("cluster.yaml"));
  return {
    ...base,
    metadata: { name, ...metadata },
    spec: { ...base.spec, ...spec },
    status: { ...base.status, namespaceName: `cluster-${name}`, ...status },
  };
}

/** Kubermatic's own CRD requires each of these. */
export const withResources = (resources) => ({
  componentsOverride: {
    ...{ apiserver: {}, controllerManager: {}, etcd: {}, nodePortProxyEnvoy: {}, scheduler: {} },
    prometheus: { resources },
  },
});

export const patchStatus = (client, name, status) =>
  client.patch(Cluster, { name }, { status }, { manager: "kubermatic", subresource: "status" });

export async function createCluster(client, { status, ...object }) {
  await client.apply(Cluster, object, { manager: "kubermatic" });
  return patchStatus(client, object.metadata.name, status);
}

export const conditionOn = async (client, name) =>
  (await client.get(Cluster, { name })).status?.conditions?.[CONDITION];

export const newAuthority = () =>
  keepOrIssue({}, { commonName: "root-ca", life: 3650 * DAY, renewBefore: 0 }, { now: new Date(), newKey: randomKey });

const secret = (namespace, name, texts) => ({
  apiVersion: "v1",
  kind: "Secret",
  metadata: { namespace, name },
  data: Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, btoa(text)])),
});

/** `ca` comes first. */
export const inputSecrets = (namespace, { cert, key }) => [
  secret(namespace, "ca", { "ca.crt": cert, "ca.key": key }),
  secret(namespace, "kube-state-metrics-kubeconfig", { kubeconfig: "{}" }),
  secret(namespace, "apiserver-etcd-client-certificate", {
    "ca.crt": cert,
    "apiserver-etcd-client.crt": cert,
    "apiserver-etcd-client.key": key,
  }),
];
