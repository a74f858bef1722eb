import { mirrored } from "../../shared/cache/cache.ts";
import { EndpointSlice, Endpoints, Node, Service } from "../../shared/kube/kinds.ts";
import { controllerOf, isControlledBy, type Kind, type KubeObject } from "../../shared/kube/objects.ts";
import {
  type Context,
  changed,
  defineFunction,
  type Key,
  keyOf,
  type PlanContext,
} from "../../shared/runtime/function.ts";
import type { Plan, Write } from "../../shared/runtime/plan.ts";
import { addressing, kubeletAddresses } from "./addresses.ts";
import { kubeletEndpoints, kubeletService, kubeletSlices, OurSlice, sliceLabels } from "./objects.ts";

const labelled = <T extends KubeObject>(kind: Kind<T>) => ({
  ...kind,
  selector: { matchLabels: { "k8s-app": "kubelet" } },
});

const keys = ({ settings: { kubeletService } }: Context) => (kubeletService ? [keyOf(Service, kubeletService)] : []);
const wakeOnOutput = (kind: Kind) =>
  changed(labelled(kind), (_, context) => keys(context), {
    namespace: (settings) => settings.kubeletService?.namespace,
  });

async function outputs(key: Key, { cluster }: Context) {
  const [service, , slices] = await Promise.all([
    cluster.get(Service, key),
    cluster.get(Endpoints, key),
    cluster.list(OurSlice, { namespace: key.namespace, selector: { matchLabels: sliceLabels(key) } }),
  ]);
  return { service, slices };
}

async function plan({
  key,
  cluster,
  outputs,
}: PlanContext<{ service?: Service; slices: EndpointSlice[] }>): Promise<Plan> {
  const { service, slices } = outputs;
  const standalone = (object: KubeObject): Write => ({ apply: object, ownership: "standalone" });
  // The slices need the Service's uid, and the addresses its IP family.
  if (!service) return { writes: [standalone(kubeletService(key))], again: true };

  const { addresses, rejected } = kubeletAddresses(await cluster.list(Node), service.spec?.ipFamilies?.[0]);
  const reusable = slices.filter((slice) => !controllerOf(slice) || isControlledBy(slice, service));
  const wanted = kubeletSlices(service, addresses, reusable);
  const surplus = reusable.filter(({ metadata }) => !wanted.some((slice) => slice.metadata.name === metadata.name));
  return {
    writes: [
      standalone(kubeletService(key)),
      standalone(kubeletEndpoints(key, addresses)),
      // Those of a deleted Service of the same name, which the garbage collector has yet to reach.
      ...slices.filter((slice) => !reusable.includes(slice)).map((slice) => ({ remove: slice })),
      ...wanted.map(standalone),
      ...surplus.map((slice) => ({ remove: slice })),
    ],
    rejected,
  };
}

/** Keeps a Service pointed at every Node's kubelet, which is no pod and so cannot be selected. */
export default defineFunction({
  name: "kubelet-endpoints",
  system: "prometheus",
  enabled: (settings) => settings.kubeletService !== undefined,
  for: [Service],
  keys,
  on: [changed(Node, (_, context) => keys(context)), ...[Service, Endpoints, EndpointSlice].map(wakeOnOutput)],
  access: {
    read: [Node],
    apply: [Service, Endpoints, EndpointSlice],
    remove: [EndpointSlice],
    namespaces: ({ kubeletService }) => (kubeletService ? [kubeletService.namespace] : []),
  },
  cache: { mirror: [mirrored(Node, addressing), OurSlice], recall: [Service, Endpoints] },
  outputs,
  plan: (_service, context) => plan(context),
  planAbsent: plan,
});
