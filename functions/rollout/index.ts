import { WorkloadPod, WorkloadSet, workloadKinds } from "../../shared/api/kinds.ts";
import { Lease } from "../../shared/kube/kinds.ts";
import { conditionOf } from "../../shared/kube/objects.ts";
import { changed, defineFunction } from "../../shared/runtime/function.ts";
import { ownerOfPod, ownerOfSet } from "../../shared/workload/keys.ts";
import { isActive, isOurs, isRolledByHand } from "../../shared/workload/lifecycle.ts";
import { labelledAs, setsWithPods } from "../../shared/workload/pods.ts";
import { REPLACING } from "../../shared/workload/successors.ts";
import { waitForConfig } from "./config-gate.ts";
import { nextStep } from "./next-step.ts";
import { giveTurn, whoseTurn } from "./turn.ts";

const UNDER_WAY = ["RollingOut", "PodFailing", "DisruptionBudget"];

/** Replaces outdated pods, one per StatefulSet at a time, and only while that is safe. */
export default defineFunction({
  name: "rollout",
  system: "prometheus",
  for: workloadKinds,
  handles: isOurs,
  on: [changed(WorkloadSet, ownerOfSet), changed(WorkloadPod, ownerOfPod)],
  access: { read: [WorkloadSet, WorkloadPod], apply: [Lease], remove: [WorkloadPod], evict: [WorkloadPod] },
  condition: "RolledOut",

  outputs: (key, { cluster }) => labelledAs(cluster, Lease, key),

  async plan(workload, { cluster, key, settings, outputs: leases }) {
    if (!isActive(workload, settings)) return {};
    if (isRolledByHand(workload)) {
      return { condition: { status: "True", reason: "OnDelete", message: "Pods are replaced when you delete them." } };
    }
    // Until the sets reflect this spec, a pod could be replaced by one that is outdated already.
    const ready = conditionOf(workload, "WorkloadReady");
    if (ready?.observedGeneration !== workload.metadata.generation || ready?.reason === REPLACING) return {};

    const underWay = UNDER_WAY.includes(conditionOf(workload, "RolledOut")?.reason ?? "");
    const steps = (await setsWithPods(cluster, key, workload)).flatMap(({ set, pods }) => {
      const turn = whoseTurn(set, leases);
      const next = nextStep(set, pods, turn, underWay);
      const step = (next?.costs && waitForConfig(workload, set, next.costs)) ?? next;
      return step ? { ...step, set, turn } : [];
    });
    const turns = steps.flatMap(({ set, costs, turn }) =>
      costs && costs.metadata.uid !== turn ? giveTurn(workload, set, costs) : [],
    );
    if (turns.length > 0) return { writes: turns, again: true };

    if (steps.length === 0) return { condition: { status: "True" } };
    const stuck = steps.find((step) => step.stuck)?.stuck;
    return {
      writes: steps.flatMap(({ write }) => write ?? []),
      independent: true,
      condition: {
        status: stuck ? "False" : "Unknown",
        reason: stuck ?? (steps.every(({ undecided }) => undecided) ? "Progressing" : "RollingOut"),
        message: steps.map(({ message }) => message).join(" "),
      },
    };
  },
});
