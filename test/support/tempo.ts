// TempoStacks for tests, and ways to look at what became of them.
import { load } from "js-yaml";
import { registerTypes } from "../../infra/start-up.ts";
import { APIServer, DNS, IngressController, Route, TempoStack } from "../../shared/api/tempo-kinds.ts";
import { typeOf } from "../../shared/kube/objects.ts";
import { stub } from "./knative/crds.ts";

export const TEMPO = { PROMFN_SYSTEMS: "tempo-stack" };
export const ALL_GATES = {
  ...TEMPO,
  PROMFN_TEMPO_PROMETHEUS_OPERATOR: "true",
  PROMFN_TEMPO_ENCRYPTION: "true",
  PROMFN_TEMPO_OPENSHIFT_ROUTE: "true",
  PROMFN_TEMPO_OPENSHIFT_SERVING_CERTS_SERVICE: "true",
  PROMFN_TEMPO_OPENSHIFT_BASE_DOMAIN: "apps.example.com",
};

/** Every credential begins with `hush`. */
export const STORES = {
  s3: { endpoint: "https://s3.example.com:9000", bucket: "b", access_key_id: "hush-id", access_key_secret: "hush-s3" },
  gcs: { bucketname: "b", "key.json": '{"private_key":"hush-gcs"}' },
  azure: { container: "b", account_name: "hush-account", account_key: "hush-azure" },
};

export const secretOf = (name, values) => ({
  apiVersion: "v1",
  kind: "Secret",
  metadata: { name },
  data: Object.fromEntries(Object.entries(values).map(([key, text]) => [key, Buffer.from(text).toString("base64")])),
});
export const store = (type = "s3", changes = {}) => secretOf("store", { ...STORES[type], ...changes });
export const oidcSecret = secretOf("oidc", { clientID: "tempo", clientSecret: "hush-oidc" });

export const tempoStack = (spec = {}, name = "t") => ({
  ...typeOf(TempoStack),
  metadata: { name },
  spec: { storage: { secret: { name: "store", type: "s3" } }, ...spec },
});

export const withUi = (ingress = {}) => ({ queryFrontend: { jaegerQuery: { enabled: true, ingress } } });
export const withGateway = (ingress = {}) => ({ ...withUi(), gateway: { enabled: true, ingress } });
export const monitored = { metrics: { createServiceMonitors: true, createPrometheusRules: true } };

export const staticTenants = {
  mode: "static",
  authentication: [
    { tenantName: "dev", tenantId: "1", oidc: { secret: { name: "oidc" }, issuerURL: "https://id.example.com" } },
  ],
  authorization: {
    roles: [{ name: "all", resources: ["traces"], tenants: ["dev"], permissions: ["read", "write"] }],
    roleBindings: [{ name: "all", roles: ["all"], subjects: [{ kind: "group", name: "devs" }] }],
  },
};
export const staticMode = { tenants: staticTenants, template: withGateway() };
export const openshiftMode = {
  tenants: { mode: "openshift", authentication: [{ tenantName: "dev", tenantId: "1" }] },
  template: withGateway(),
};

export const tenantsIn = (secret) => load(Buffer.from(secret.data["tenants.yaml"], "base64").toString()).tenants;

export const registerOpenShift = (client) =>
  registerTypes(client, [Route, IngressController, DNS, APIServer].map(stub));

/** The one condition that is True, if it is about the present spec. */
export async function stateOf(client, name) {
  const { metadata, status } = await client.get(TempoStack, name);
  const holding = (status?.conditions ?? []).filter((condition) => condition.status === "True");
  if (holding.length > 1) throw new Error(`several conditions are True: ${JSON.stringify(holding)}`);
  return holding.find(({ observedGeneration }) => observedGeneration === metadata.generation);
}

/** Gives the default IngressController a domain, and returns it. */
export async function setRouterDomain(client, domain) {
  const metadata = { namespace: "openshift-ingress-operator", name: "default" };
  await client.apply(IngressController, { ...typeOf(IngressController), metadata }, { manager: "openshift" });
  return client.patch(IngressController, metadata, { status: { domain } }, { manager: "o", subresource: "status" });
}
