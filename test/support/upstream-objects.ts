// What prometheus-operator 0.93 leaves in a cluster, written out by hand so that it owes nothing to our builders.
import { gzipSync } from "node:zlib";
import yaml from "js-yaml";

export const managedBy = { "app.kubernetes.io/managed-by": "prometheus-operator" };
const ROOT = "/etc/prometheus";
const RENDERED = `${ROOT}/config_out/prometheus.env.yaml`;
const WEB_CONFIG = `${ROOT}/web_config/web-config.yaml`;

export const hardened = {
  securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ["ALL"] } },
  terminationMessagePolicy: "FallbackToLogsOnError",
};

const retentionIsInConfig = ({ spec }) => Number(spec.version.split(".")[1]) >= 11;
const ruleVolumes = (base) => [0, 1, 2].map((index) => `${base}-rulefiles-${index}`);
const ruleMounts = (base) => ruleVolumes(base).map((name) => ({ name, mountPath: `${ROOT}/rules/${name}` }));
export const ownedBy = ({ apiVersion, kind, metadata: { name, uid } }, more = {}) => [
  { apiVersion, kind, name, uid, ...more },
];

const share = { cpu: "10m", memory: "50Mi" };

export const reloaderContainer = (image, name, port, shard, rest) => ({
  ...hardened,
  name,
  image,
  command: ["/bin/prometheus-config-reloader"],
  env: [
    { name: "POD_NAME", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } },
    { name: "SHARD", value: shard },
  ],
  ports: [port],
  resources: { requests: share, limits: share },
  ...rest,
});

function reloader(base, image, name, port, firstArgs) {
  const watched = [...ruleMounts(base).map(({ mountPath }) => mountPath), `${ROOT}/config`];
  return reloaderContainer(image, name, port, "0", {
    args: [
      ...firstArgs,
      `--config-file=${ROOT}/config/prometheus.yaml.gz`,
      `--config-envsubst-file=${RENDERED}`,
      ...watched.map((directory) => `--watched-dir=${directory}`),
    ],
    volumeMounts: [
      { name: "config", mountPath: `${ROOT}/config` },
      { name: "config-out", mountPath: `${ROOT}/config_out` },
      ...ruleMounts(base),
    ],
  });
}

function server(base, prometheus) {
  const probe = (path, periodSeconds, failureThreshold) => ({
    httpGet: { path, port: "web" },
    timeoutSeconds: 3,
    periodSeconds,
    failureThreshold,
  });
  return {
    ...hardened,
    name: "prometheus",
    image: `quay.io/prometheus/prometheus:${prometheus.spec.version}`,
    args: [
      `--config.file=${RENDERED}`,
      "--web.enable-lifecycle",
      "--web.route-prefix=/",
      ...(retentionIsInConfig(prometheus) ? [] : [`--storage.tsdb.retention.time=${prometheus.spec.retention}`]),
      "--storage.tsdb.path=/prometheus",
      `--web.config.file=${WEB_CONFIG}`,
    ],
    ports: [{ name: "web", containerPort: 9090 }],
    startupProbe: probe("/-/ready", 15, 60),
    readinessProbe: probe("/-/ready", 5, 3),
    livenessProbe: probe("/-/healthy", 5, 6),
    volumeMounts: [
      { name: "config-out", mountPath: `${ROOT}/config_out`, readOnly: true },
      { name: "tls-assets", mountPath: `${ROOT}/certs`, readOnly: true },
      { name: `${base}-db`, mountPath: "/prometheus", subPath: "prometheus-db" },
      ...ruleMounts(base).map((mount) => ({ ...mount, readOnly: true })),
      { name: "web-config", mountPath: WEB_CONFIG, subPath: "web-config.yaml", readOnly: true },
    ],
  };
}

const podSpec = (base, prometheus, image) => ({
  initContainers: [
    reloader(base, image, "init-config-reloader", { name: "reloader-init", containerPort: 8081 }, [
      "--watch-interval=0",
      "--listen-address=:8081",
    ]),
  ],
  containers: [
    server(base, prometheus),
    reloader(base, image, "config-reloader", { name: "reloader-web", containerPort: 8080 }, [
      "--listen-address=:8080",
      "--reload-url=http://localhost:9090/-/reload",
    ]),
    ...(prometheus.spec.containers ?? []),
  ],
  volumes: [
    { name: "config", secret: { secretName: base } },
    { name: "tls-assets", projected: { sources: [{ secret: { name: `${base}-tls-assets-0` } }] } },
    { name: "config-out", emptyDir: { medium: "Memory" } },
    ...ruleVolumes(base).map((name) => ({ name, configMap: { name, optional: true } })),
    { name: "web-config", secret: { secretName: `${base}-web-config` } },
  ],
  automountServiceAccountToken: true,
  shareProcessNamespace: false,
  terminationGracePeriodSeconds: 600,
});

function statefulSet(metadata, prometheus, { labels, reloaderImage }) {
  const { name } = prometheus.metadata;
  const matchLabels = {
    ...labels,
    ...managedBy,
    "app.kubernetes.io/name": "prometheus",
    "app.kubernetes.io/instance": name,
    "operator.prometheus.io/name": name,
    "operator.prometheus.io/shard": "0",
    prometheus: name,
  };
  const claim = { ...prometheus.spec.storage.volumeClaimTemplate.spec, accessModes: ["ReadWriteOnce"] };
  return {
    apiVersion: "apps/v1",
    kind: "StatefulSet",
    metadata: {
      ...metadata,
      labels: { ...metadata.labels, ...matchLabels, "operator.prometheus.io/mode": "server" },
      annotations: { "prometheus-operator-input-hash": "1234567890" },
    },
    spec: {
      replicas: prometheus.spec.replicas,
      serviceName: "prometheus-operated",
      podManagementPolicy: "Parallel",
      updateStrategy: { type: "RollingUpdate", rollingUpdate: { partition: 0 } },
      selector: { matchLabels },
      template: {
        metadata: {
          labels: { ...matchLabels, "app.kubernetes.io/version": prometheus.spec.version.slice(1) },
          annotations: { "kubectl.kubernetes.io/default-container": "prometheus" },
        },
        spec: podSpec(metadata.name, prometheus, reloaderImage),
      },
      volumeClaimTemplates: [{ metadata: { name: `${metadata.name}-db` }, spec: claim }],
    },
  };
}

/** For a 3.x Prometheus with one shard, a retention, a claim template and perhaps sidecars. */
export function workloadObjects(prometheus, flags) {
  const { namespace, name } = prometheus.metadata;
  const labels = { ...flags.labels, ...managedBy, "managed-by": "prometheus-operator" };
  const ownerReferences = ownedBy(prometheus, { controller: true, blockOwnerDeletion: true });
  const metadata = (suffix) => ({ namespace, name: `prometheus-${name}${suffix}`, labels, ownerReferences });
  const secret = (suffix, key, content) => ({
    apiVersion: "v1",
    kind: "Secret",
    metadata: metadata(suffix),
    data: { [key]: Buffer.from(content).toString("base64") },
  });
  const storage = retentionIsInConfig(prometheus) && {
    storage: { tsdb: { retention: { time: prometheus.spec.retention } } },
  };
  return [
    secret("", "prometheus.yaml.gz", gzipSync(yaml.dump({ scrape_configs: [], ...storage }))),
    secret("-tls-assets-0", `1_${namespace}_ca_ca.crt`, "an earlier certificate"),
    secret("-web-config", "web-config.yaml", ""),
    secret("-thanos-prometheus-http-client-file", "prometheus.http-client-file.yaml", "tls_config: {}\n"),
    {
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { ...metadata("-rulefiles-0"), labels: { ...labels, "prometheus-name": name } },
      data: { "an-earlier-rule.yaml": "groups: []\n" },
    },
    {
      apiVersion: "v1",
      kind: "Service",
      metadata: {
        namespace,
        name: "prometheus-operated",
        labels: { ...labels, "operated-prometheus": "true" },
        ownerReferences: ownedBy(prometheus),
      },
      spec: {
        clusterIP: "None",
        selector: { "app.kubernetes.io/name": "prometheus" },
        ports: [{ name: "web", port: 9090, targetPort: "web" }],
      },
    },
    statefulSet(metadata(""), prometheus, flags),
  ];
}

export function workloadStatus({ spec: { replicas }, metadata }) {
  const counts = { replicas, updatedReplicas: replicas, availableReplicas: replicas, unavailableReplicas: 0 };
  const since = { lastTransitionTime: "2025-01-01T00:00:00Z", observedGeneration: metadata.generation };
  const conditions = ["Available", "Reconciled"].map((type) => ({
    type,
    status: "True",
    reason: "",
    message: "",
    ...since,
  }));
  return { ...counts, paused: false, shards: 1, shardStatuses: [{ shardID: "0", ...counts }], conditions };
}

const kubeletLabels = { ...managedBy, "k8s-app": "kubelet", "app.kubernetes.io/name": "kubelet" };
const kubeletPorts = Object.entries({ "https-metrics": 10250, "http-metrics": 10255, cadvisor: 4194 }).map(
  ([name, port]) => ({ name, port }),
);

export const kubeletService = (namespace) => ({
  apiVersion: "v1",
  kind: "Service",
  metadata: { namespace, name: "kubelet", labels: kubeletLabels },
  spec: { clusterIP: "None", ports: kubeletPorts },
});

export function kubeletLists(service, node) {
  const { namespace, name } = service.metadata;
  const ip = node.status.addresses[0].address;
  const target = { nodeName: node.metadata.name, targetRef: { kind: "Node", name: node.metadata.name } };
  const sliceLabels = {
    "kubernetes.io/service-name": name,
    "endpointslice.kubernetes.io/managed-by": "prometheus-operator",
  };
  return [
    {
      apiVersion: "v1",
      kind: "Endpoints",
      metadata: { namespace, name, labels: { ...kubeletLabels, "endpointslice.kubernetes.io/skip-mirror": "true" } },
      subsets: [{ addresses: [{ ip, ...target }], ports: kubeletPorts }],
    },
    {
      apiVersion: "discovery.k8s.io/v1",
      kind: "EndpointSlice",
      metadata: {
        namespace,
        name: `${name}-x7k2p`,
        labels: { ...kubeletLabels, ...sliceLabels },
        ownerReferences: ownedBy(service, { controller: true, blockOwnerDeletion: true }),
      },
      addressType: "IPv4",
      endpoints: [{ addresses: [ip], conditions: { ready: true }, ...target }],
      ports: kubeletPorts,
    },
  ];
}
