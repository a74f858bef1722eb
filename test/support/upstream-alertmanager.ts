// What prometheus-operator 0.93 leaves of an Alertmanager of 0.30 or later with a claim, written out by hand.
import { gzipSync } from "node:zlib";
import { hardened, managedBy, ownedBy, reloaderContainer } from "./upstream-objects.ts";

const ROOT = "/etc/alertmanager";
const RENDERED = `${ROOT}/config_out/alertmanager.env.yaml`;
const WEB_CONFIG = `${ROOT}/web_config/web-config.yaml`;

const fileMount = (name, mountPath) => ({ name, mountPath, subPath: `${name}.yaml`, readOnly: true });
const fromField = (name, fieldPath) => ({ name, valueFrom: { fieldRef: { fieldPath } } });

const reloader = (image, name, port, firstArgs) =>
  reloaderContainer(image, name, port, "-1", {
    args: [
      ...firstArgs,
      `--config-file=${ROOT}/config/alertmanager.yaml.gz`,
      `--config-envsubst-file=${RENDERED}`,
      `--watched-dir=${ROOT}/config`,
    ],
    volumeMounts: [
      { name: "config-volume", mountPath: `${ROOT}/config`, readOnly: true },
      { name: "config-out", mountPath: `${ROOT}/config_out` },
      fileMount("web-config", WEB_CONFIG),
    ],
  });

function server(base, { metadata, spec }) {
  const probe = (path) => ({ httpGet: { path, port: "web" }, timeoutSeconds: 3, failureThreshold: 10 });
  return {
    ...hardened,
    name: "alertmanager",
    image: `quay.io/prometheus/alertmanager:${spec.version}`,
    args: [
      `--config.file=${RENDERED}`,
      "--storage.path=/alertmanager",
      "--data.retention=120h",
      "--cluster.listen-address=[$(POD_IP)]:9094",
      "--web.listen-address=:9093",
      "--web.route-prefix=/",
      `--cluster.label=${metadata.namespace}/${metadata.name}`,
      ...Array.from(
        { length: spec.replicas },
        (_, index) => `--cluster.peer=${base}-${index}.alertmanager-operated:9094`,
      ),
      "--cluster.reconnect-timeout=5m",
      // Not where promfn puts it, which must not cost a restart.
      "--cluster.peer-name=$(POD_NAME)",
      `--web.config.file=${WEB_CONFIG}`,
    ],
    env: [fromField("POD_IP", "status.podIP"), fromField("POD_NAME", "metadata.name")],
    ports: [
      { name: "web", containerPort: 9093 },
      { name: "mesh-tcp", containerPort: 9094 },
      { name: "mesh-udp", containerPort: 9094, protocol: "UDP" },
    ],
    resources: { requests: { memory: "200Mi" } },
    livenessProbe: probe("/-/healthy"),
    readinessProbe: { ...probe("/-/ready"), initialDelaySeconds: 3, periodSeconds: 5 },
    volumeMounts: [
      { name: "config-volume", mountPath: `${ROOT}/config` },
      { name: "config-out", mountPath: `${ROOT}/config_out`, readOnly: true },
      { name: "tls-assets", mountPath: `${ROOT}/certs`, readOnly: true },
      { name: `${base}-db`, mountPath: "/alertmanager", subPath: "alertmanager-db" },
      fileMount("web-config", WEB_CONFIG),
      fileMount("cluster-tls-config", `${ROOT}/cluster_tls_config/cluster-tls-config.yaml`),
    ],
  };
}

const podSpec = (base, alertmanager, image) => ({
  initContainers: [
    reloader(image, "init-config-reloader", { name: "reloader-init", containerPort: 8081 }, [
      "--watch-interval=0",
      "--listen-address=:8081",
    ]),
  ],
  containers: [
    server(base, alertmanager),
    reloader(image, "config-reloader", { name: "reloader-web", containerPort: 8080 }, [
      "--listen-address=:8080",
      `--web-config-file=${WEB_CONFIG}`,
      "--reload-url=http://localhost:9093/-/reload",
    ]),
  ],
  volumes: [
    { name: "config-volume", secret: { secretName: `${base}-generated` } },
    { name: "tls-assets", projected: { sources: [{ secret: { name: `${base}-tls-assets-0` } }] } },
    { name: "config-out", emptyDir: { medium: "Memory" } },
    ...["web-config", "cluster-tls-config"].map((name) => ({ name, secret: { secretName: `${base}-${name}` } })),
  ],
  terminationGracePeriodSeconds: 120,
});

export function alertmanagerObjects(alertmanager, { labels: given, reloaderImage }) {
  const {
    metadata: { namespace, name },
    spec,
  } = alertmanager;
  const base = `alertmanager-${name}`;
  const labels = { ...given, ...managedBy, "managed-by": "prometheus-operator" };
  const ownerReferences = ownedBy(alertmanager, { controller: true, blockOwnerDeletion: true });
  const metadata = (suffix) => ({ namespace, name: base + suffix, labels, ownerReferences });
  const secret = (suffix, data) => ({ apiVersion: "v1", kind: "Secret", metadata: metadata(suffix), data });
  const matchLabels = {
    ...given,
    ...managedBy,
    "app.kubernetes.io/name": "alertmanager",
    "app.kubernetes.io/instance": name,
    alertmanager: name,
  };
  const claim = { ...spec.storage.volumeClaimTemplate.spec, accessModes: ["ReadWriteOnce"] };
  return [
    secret("-generated", { "alertmanager.yaml.gz": gzipSync("an earlier config").toString("base64") }),
    secret("-tls-assets-0", {}),
    secret("-web-config", { "web-config.yaml": "" }),
    secret("-cluster-tls-config", { "cluster-tls-config.yaml": "" }),
    {
      apiVersion: "apps/v1",
      kind: "StatefulSet",
      metadata: { ...metadata(""), labels: { ...labels, ...matchLabels } },
      spec: {
        replicas: spec.replicas,
        serviceName: "alertmanager-operated",
        podManagementPolicy: "Parallel",
        updateStrategy: { type: "RollingUpdate" },
        selector: { matchLabels },
        template: {
          metadata: {
            labels: { ...matchLabels, "app.kubernetes.io/version": spec.version.slice(1) },
            annotations: { "kubectl.kubernetes.io/default-container": "alertmanager" },
          },
          spec: podSpec(base, alertmanager, reloaderImage),
        },
        volumeClaimTemplates: [{ metadata: { name: `${base}-db` }, spec: claim }],
      },
    },
  ];
}
