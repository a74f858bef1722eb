import * as z from "zod";
import { parseSelector } from "../kube/selectors.ts";

export const SYSTEMS = ["prometheus", "tempo-stack", "cluster-monitoring", "operator-inventory", "ingress"] as const;
export type System = (typeof SYSTEMS)[number];

const DNS_LABEL = "[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?";

export const list = <T>(item: z.ZodType<T, string>) =>
  z
    .string()
    .transform((text) => [...new Set(text.split(/[\s,]+/).filter(Boolean))])
    .pipe(z.array(item));

export const toggle = z.stringbool("must be true or false");
const seconds = z.coerce.number("must be a number of seconds").positive("must be above 0").max(86_400);
const namespaces = list(z.string().regex(new RegExp(`^${DNS_LABEL}$`), "must be names of namespaces"));
const quantity = z.string().regex(/^\d+(\.\d+)?(m|[kMGT]|[KMGT]i)?$/, "must be a quantity such as 50Mi, or 0 for none");

export const pairs = z
  .string()
  .regex(/^([^\s,=]+=[^,]*(,\s*[^\s,=]+=[^,]*)*)?$/, "must be name=value pairs, comma-separated")
  .transform((text) => [...text.matchAll(/([^\s,=]+)=([^,]*)/g)])
  .transform((found) => Object.fromEntries(found.map(([, name = "", value = ""]) => [name, value])));

const selector = z
  .string()
  .refine(parseSelector, "must be a label selector such as team=a,tier in (b,c)")
  .transform(parseSelector);

const serviceName = z
  .string()
  .regex(new RegExp(`^${DNS_LABEL}/(?=[a-z])${DNS_LABEL}$`), "must be namespace/name, such as kube-system/kubelet")
  .transform((text) => ({ namespace: text.slice(0, text.indexOf("/")), name: text.slice(text.indexOf("/") + 1) }));

/** Each setting is the variable `PROMFN_SOME_NAME` and the flag `--some-name`. */
export const settingsSchema = z.object({
  systems: list(z.enum(SYSTEMS)).prefault("prometheus").describe("the systems that are on, comma-separated"),
  namespaces: namespaces.prefault("").describe("the namespaces to watch, comma-separated; none means all"),
  denyNamespaces: namespaces.prefault("").describe("namespaces to leave alone, comma-separated"),
  logLevel: z.enum(["debug", "info", "warn", "error", "silent"]).default("info").describe("the least level to log"),
  host: z.string().optional().describe("the address to listen on; by default a function takes all, and serve loopback"),
  sweepSeconds: seconds.default(300).describe("how often every key is planned"),
  cache: toggle.default(true).describe("let a warm instance keep what it has read, fed by watches"),
  planSeconds: seconds.default(60).describe("the deadline for planning one key"),

  kubeconfig: z.string().optional().describe("a kubeconfig file, in place of KUBECONFIG or the service account"),
  context: z.string().optional().describe("the kubeconfig context to use"),
  apiServer: z
    .string()
    .regex(/^https?:\/\/[^\s/]+(\/\S*)?$/, "must be a URL such as https://host:6443")
    .optional()
    .describe("the API server's URL"),
  caFile: z.string().optional().describe("the API server's certificate authority"),
  certFile: z.string().optional().describe("a client certificate for the API server"),
  keyFile: z.string().optional().describe("the client certificate's key"),
  tlsInsecure: toggle.default(false).describe("do not verify the API server's certificate"),

  finalizer: toggle
    .default(true)
    .describe("hold a finalizer on each workload, so that its pods stop before its config goes"),
  controllerId: z
    .string()
    .default("")
    .describe("manage only workloads whose operator.prometheus.io/controller-id annotation has this value"),
  prometheusInstanceSelector: selector
    .optional()
    .describe("manage only the Prometheuses and agents that match this label selector"),
  prometheusInstanceNamespaces: namespaces
    .prefault("")
    .describe("manage only the Prometheuses and agents in these watched namespaces, comma-separated; none means all"),
  alertmanagerInstanceSelector: selector
    .optional()
    .describe("manage only the Alertmanagers that match this label selector"),
  alertmanagerInstanceNamespaces: namespaces
    .prefault("")
    .describe("manage only the Alertmanagers in these watched namespaces, comma-separated; none means all"),
  unmanagedConfiguration: toggle
    .default(true)
    .describe("leave the config Secret of a Prometheus with no scrape selector to its user"),
  kubeletService: serviceName.optional().describe("namespace/name of a Service to keep pointed at every kubelet"),
  kubeletEndpoints: toggle.default(true).describe("list the kubelets in an Endpoints object"),
  kubeletEndpointslice: toggle.default(true).describe("list the kubelets in EndpointSlices"),
  kubeletHttpMetrics: toggle.default(true).describe("include the kubelets' plain HTTP port, 10255"),
  kubeletSelector: selector.optional().describe("list only the Nodes that match this label selector"),
  kubeletNodeAddressPriority: z
    .enum(["internal", "external"])
    .default("internal")
    .describe("which address to use of a Node that has both"),
  prometheusImage: z
    .string()
    .default("quay.io/prometheus/prometheus")
    .describe("the default Prometheus image, without a tag"),
  alertmanagerImage: z
    .string()
    .default("quay.io/prometheus/alertmanager")
    .describe("the default Alertmanager image, without a tag"),
  clusterDomain: z
    .string()
    .regex(new RegExp(`^${DNS_LABEL}(\\.${DNS_LABEL})*$`), "must be a domain such as cluster.local")
    .optional()
    .describe(
      "the cluster's DNS domain, if not cluster.local: for Alertmanager's peers and the functions' own addresses",
    ),
  thanosImage: z.string().default("quay.io/thanos/thanos").describe("the default Thanos image, without a tag"),
  localhost: z
    .string()
    .regex(/^([\w.-]+|\[[\da-f:]+\])$/i, "must be a host such as 127.0.0.1 or [::1]")
    .default("localhost")
    .describe("the host by which a pod's containers reach each other"),
  labels: pairs.prefault("").describe("name=value labels for StatefulSets, their pods and governing Services"),
  annotations: pairs.prefault("").describe("name=value annotations for StatefulSets and governing Services"),
  configReloaderProbes: toggle
    .default(false)
    .describe("give the config reloader startup, liveness and readiness probes"),
  configReloaderImage: z
    .string()
    .default("quay.io/prometheus-operator/prometheus-config-reloader:v0.93.0")
    .describe("the config reloader's image"),
  configReloaderCpuRequest: quantity.default("10m").describe("the config reloader's CPU request"),
  configReloaderCpuLimit: quantity.default("10m").describe("the config reloader's CPU limit"),
  configReloaderMemoryRequest: quantity.default("50Mi").describe("the config reloader's memory request"),
  configReloaderMemoryLimit: quantity.default("50Mi").describe("the config reloader's memory limit"),
});

export type Settings = z.infer<typeof settingsSchema> & {
  /** The `PROMFN_*` variables as given, from which a function parses the settings of its own. */
  variables: Record<string, string | undefined>;
};

export const isWatched = (settings: Settings, namespace: string | undefined) =>
  !namespace ||
  (!settings.denyNamespaces.includes(namespace) &&
    (settings.namespaces.length === 0 || settings.namespaces.includes(namespace)));

/** How one process reaches the cluster, which is never passed on to another. */
export const CONNECTION_SETTINGS: (keyof Settings)[] = [
  "kubeconfig",
  "context",
  "apiServer",
  "caFile",
  "certFile",
  "keyFile",
  "tlsInsecure",
];

export class SettingsError extends Error {}

export const flagOf = (setting: string) => `--${setting.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
export const variableOf = (setting: string) => `PROMFN_${setting.replace(/[A-Z]/g, "_$&").toUpperCase()}`;

export const complaint = (name: string, text: string | undefined, problem?: string) =>
  `${variableOf(name)} (${flagOf(name)}) is ${text === undefined ? "required" : `${JSON.stringify(text)}: ${problem}`}`;

/** Settings from `PROMFN_*` variables. An empty variable is an unset one. */
export function loadSettings(env: Record<string, string | undefined> = {}): Settings {
  const variables = Object.fromEntries(
    Object.entries(env).filter(([name, text]) => name.startsWith("PROMFN_") && text),
  );
  const given = Object.keys(settingsSchema.shape).map((name) => [name, variables[variableOf(name)]]);
  const result = settingsSchema.safeParse(Object.fromEntries(given));
  if (!result.success) {
    const problems = result.error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      return complaint(name, variables[variableOf(name)], message);
    });
    throw new SettingsError(problems.join("\n"));
  }
  const settings = { ...result.data, variables };
  if (!settings.certFile !== !settings.keyFile) {
    throw new SettingsError("PROMFN_CERT_FILE (--cert-file) and PROMFN_KEY_FILE (--key-file) go together");
  }
  for (const name of ["prometheusInstanceNamespaces", "alertmanagerInstanceNamespaces"] as const) {
    const unwatched = settings[name].find((namespace) => !isWatched(settings, namespace));
    if (!unwatched) continue;
    const setting = `${variableOf(name)} (${flagOf(name)})`;
    throw new SettingsError(`${setting} has ${unwatched}, which --namespaces or --deny-namespaces leaves out`);
  }
  return settings;
}
