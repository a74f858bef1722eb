// The life of a TempoStack, which any way of running promfn must get through on events alone.
import { expect } from "vitest";
import { PrometheusRule, ServiceMonitor } from "../../../shared/api/kinds.ts";
import { Route, TempoStack } from "../../../shared/api/tempo-kinds.ts";
import * as kinds from "../../../shared/kube/kinds.ts";
import { apply, eventually } from "../cluster.ts";
import { monitored, openshiftMode, setRouterDomain, stateOf, store, tempoStack, withGateway } from "../tempo.ts";

/** Needs a kubelet for the namespace, OpenShift's types, and the gates for monitoring and Routes. */
export async function tempoLife(client, namespace, quiet) {
  const until = (check) => eventually(check).then(quiet);
  const reaches = (reason) =>
    until(async () => expect(await stateOf(client, { namespace, name: "t" })).toMatchObject({ reason }));
  const gateway = { namespace, name: "tempo-t-gateway" };
  const clusterWide = { name: `tempo-t-gateway-${namespace}` };
  async function comesBack(kind, name) {
    const { metadata } = await client.get(kind, name);
    await client.remove(kind, name);
    await until(async () => expect((await client.get(kind, name)).metadata.uid).not.toBe(metadata.uid));
  }

  await apply(namespace, tempoStack({ ...openshiftMode, observability: monitored }), client);
  await reaches("InvalidStorageConfig");
  await apply(namespace, store(), client);
  await reaches("CouldNotGetOpenShiftBaseDomain");
  await setRouterDomain(client, "apps.example.com");
  await reaches("Ready");

  for (const kind of [kinds.ConfigMap, kinds.Service, kinds.ServiceAccount, Route, ServiceMonitor]) {
    await comesBack(kind, gateway);
  }
  await comesBack(PrometheusRule, { namespace, name: "t-prometheus-rule" });
  for (const kind of [kinds.ClusterRole, kinds.ClusterRoleBinding]) await comesBack(kind, clusterWide);
  for (const [kind, name] of [
    [kinds.Deployment, gateway],
    [kinds.StatefulSet, { namespace, name: "tempo-t-ingester" }],
  ]) {
    await client.patch(kind, name, { spec: { minReadySeconds: 1 } }, { manager: "someone" });
    await until(async () => expect((await client.get(kind, name)).spec.minReadySeconds).toBeUndefined());
  }

  await apply(namespace, tempoStack({ ...openshiftMode, template: withGateway({ type: "ingress" }) }), client);
  await until(async () => expect(await client.get(Route, gateway)).toBeUndefined());
  await comesBack(kinds.Ingress, gateway);

  await client.remove(TempoStack, { namespace, name: "t" });
  await until(async () => expect(await client.list(TempoStack, { namespace })).toEqual([]));
  expect(await client.get(kinds.ClusterRole, clusterWide)).toBeUndefined();
}
