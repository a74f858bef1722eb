import { WorkloadSet, workloadKinds } from "../../shared/api/kinds.ts";
import { parse } from "../../shared/api/parse.ts";
import { type ParsedPrometheus, prometheusSpec } from "../../shared/api/prometheus.ts";
import {
  governingServiceName,
  MIN_RULE_MOUNTS,
  mountCount,
  ruleFilesName,
  tlsAssetsName,
} from "../../shared/builders/workload/identity.ts";
import { checkUpdatable } from "../../shared/builders/workload/immutable.ts";
import { prometheusSets } from "../../shared/builders/workload/prometheus/sets.ts";
import { retainedFor } from "../../shared/builders/workload/prometheus/shards.ts";
import { ConfigMap, Secret, Service, type StatefulSet, StorageClass } from "../../shared/kube/kinds.ts";
import { type CustomObject, controllerOf, isControlledBy, isDeleting, type Kind } from "../../shared/kube/objects.ts";
import { type Context, changed, defineFunction } from "../../shared/runtime/function.ts";
import type { Patch, Verdict } from "../../shared/runtime/plan.ts";
import { ownerByName, ownerOfSet } from "../../shared/workload/keys.ts";
import { isActive } from "../../shared/workload/lifecycle.ts";
import { labelledSets } from "../../shared/workload/pods.ts";
import { checkOwnService, governedByService, sharedService } from "./service.ts";
import { checkStorageClass, namingStorageClass } from "./storage-class.ts";
import { retire, withoutDeadline } from "./surplus.ts";

const FIRST_RULES = "-rulefiles-0";
const FIRST_CERTS = "-tls-assets-0";

export default defineFunction({
  name: "statefulset",
  system: "prometheus",
  for: workloadKinds,
  on: [
    changed(WorkloadSet, ownerOfSet),
    changed(Service, governedByService),
    changed(StorageClass, namingStorageClass),
    changed(ConfigMap, ownerByName(FIRST_RULES), { name: { suffix: FIRST_RULES } }),
    changed(Secret, ownerByName(FIRST_CERTS), { name: { suffix: FIRST_CERTS } }),
  ],
  access: {
    get: [ConfigMap, Secret, StorageClass],
    apply: [WorkloadSet, Service],
    patch: [WorkloadSet],
    remove: [WorkloadSet],
  },
  condition: "WorkloadReady",

  async outputs(key, { cluster }) {
    const shared = { namespace: key.namespace, name: governingServiceName(key.kind.kind) };
    const [sets, service] = await Promise.all([labelledSets(cluster, key), cluster.get(Service, shared)]);
    return { sets, service };
  },

  async plan(subject, context) {
    if (!isActive(subject, context.settings)) return {};
    const prometheus = parse(prometheusSpec, subject);
    const live = context.outputs.sets.filter((set) => isControlledBy(set, subject) || !controllerOf(set));
    const counts = await mountCounts(prometheus, context);
    const { sets, warnings } = prometheusSets(prometheus, { settings: context.settings, counts, live });

    const wanted = new Map(sets.map((set) => [set.metadata.name, set]));
    const kept = live.filter((set) => wanted.has(set.metadata.name) && !isDeleting(set));
    const leaving = live.filter((set) => wanted.has(set.metadata.name) && isDeleting(set));
    for (const set of kept) checkUpdatable(set, wanted.get(set.metadata.name) ?? set);
    warnings.push(...(await checkStorageClass(prometheus, live, context)));
    const { serviceName } = prometheus.spec;
    if (serviceName) await checkOwnService(serviceName, sets, context);

    const preparations = kept.flatMap((set) => [...withoutRollingUpdate(set), ...withoutDeadline(set)]);
    if (preparations.length > 0) return { writes: preparations, again: true };

    for (const { metadata } of leaving) wanted.delete(metadata.name);
    const surplus = live.filter((set) => isControlledBy(set, subject) && !kept.includes(set) && !isDeleting(set));
    const retired = retire(surplus, retainedFor(prometheus.spec), context.now);
    return {
      writes: [
        ...(serviceName ? [] : [await sharedService(subject, context.key.kind as Kind<CustomObject>, context)]),
        ...[...wanted.values()].map((apply) => ({ apply })),
        ...retired.writes,
      ],
      independent: true,
      prune: retired.prune,
      condition: verdict(leaving),
      warnings: warnings.map((message) => ({ object: subject, message })),
    };
  },
});

async function mountCounts(prometheus: ParsedPrometheus, { cluster }: Context) {
  const first = (kind: Kind, name: string) =>
    cluster.get(kind, { namespace: prometheus.metadata.namespace, name }, { metadataOnly: true });
  const [rules, tls] = await Promise.all([
    first(ConfigMap, ruleFilesName(prometheus, 0)),
    first(Secret, tlsAssetsName(prometheus, 0)),
  ]);
  return { rules: mountCount(rules, MIN_RULE_MOUNTS), tls: mountCount(tls, 1) };
}

/** The API server refuses `OnDelete` beside a `rollingUpdate` block, and an apply cannot remove one that it defaulted. */
function withoutRollingUpdate(set: StatefulSet): Patch[] {
  if (!set.spec?.updateStrategy?.rollingUpdate) return [];
  return [
    { patch: set, with: { spec: { updateStrategy: { type: "OnDelete", rollingUpdate: null } } }, anyVersion: true },
  ];
}

function verdict([leaving]: StatefulSet[]): Verdict {
  if (!leaving) return { status: "True" };
  const message = `StatefulSet ${leaving.metadata.name} is being deleted, and will be made again once it is gone`;
  return { status: "False", reason: "StatefulSetDeleting", message };
}
