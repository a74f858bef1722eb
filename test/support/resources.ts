// Small resources for tests, and ways to look at what became of them.
import { Prometheus } from "../../shared/api/kinds.ts";
import { Event } from "../../shared/kube/kinds.ts";
import { conditionOf } from "../../shared/kube/objects.ts";

const apiVersion = "monitoring.coreos.com/v1";

export const prometheus = (name, spec = {}, metadata = {}) => ({
  apiVersion,
  kind: "Prometheus",
  metadata: { name, ...metadata },
  spec: { version: "v2.34.0", serviceMonitorSelector: {}, ruleSelector: {}, ...spec },
});

export const agent = (name, spec = {}, metadata = {}) => ({
  apiVersion: `${apiVersion}alpha1`,
  kind: "PrometheusAgent",
  metadata: { name, ...metadata },
  spec: { version: "v2.34.0", serviceMonitorSelector: {}, remoteWrite: [{ url: "http://127.0.0.1:1/write" }], ...spec },
});

export const alertmanager = (name, spec = {}, metadata = {}) => ({
  apiVersion,
  kind: "Alertmanager",
  metadata: { name, ...metadata },
  spec: { version: "v0.25.0", alertmanagerConfigSelector: {}, ...spec },
});

/** Sends all its namespace's alerts to one webhook, at once. */
export const webhookConfig = (name, url, metadata = {}) => ({
  apiVersion: `${apiVersion}alpha1`,
  kind: "AlertmanagerConfig",
  metadata: { name, ...metadata },
  spec: { route: { receiver: "hook", groupWait: "1s" }, receivers: [{ name: "hook", webhookConfigs: [{ url }] }] },
});

export const serviceMonitor = (name, endpoint = {}, metadata = {}) => ({
  apiVersion,
  kind: "ServiceMonitor",
  metadata: { name, ...metadata },
  spec: { selector: { matchLabels: { app: name } }, endpoints: [{ port: "metrics", ...endpoint }] },
});

export const prometheusRule = (name, expr = "up == 0", metadata = {}) => ({
  apiVersion,
  kind: "PrometheusRule",
  metadata: { name, ...metadata },
  spec: { groups: [{ name: "group", rules: [{ alert: "Down", expr }] }] },
});

/** A condition of a live workload, if it is about the present spec. */
export async function currentCondition(client, name, type, kind = Prometheus) {
  const workload = await client.get(kind, name);
  const condition = workload && conditionOf(workload, type);
  return condition?.observedGeneration === workload?.metadata.generation ? condition : undefined;
}

export const warningsOn = async (client, { namespace, name }) =>
  (await client.list(Event, { namespace })).filter(
    ({ type, regarding }) => type === "Warning" && regarding.name === name,
  );
