import { WorkloadPod, WorkloadSet, workloadKinds } from "../../shared/api/kinds.ts";
import { conditionOf, isJsonObject } from "../../shared/kube/objects.ts";
import { changed, defineFunction } from "../../shared/runtime/function.ts";
import { ownerOfPod, ownerOfSet } from "../../shared/workload/keys.ts";
import { isActive, isOurs, rawSpec } from "../../shared/workload/lifecycle.ts";
import { setsWithPods } from "../../shared/workload/pods.ts";
import { nextStep } from "./next-step.ts";

/** Replaces outdated pods, one per StatefulSet at a time, and only while that is safe. */
export default defineFunction({
  name: "rollout",
  system: "prometheus",
  for: workloadKinds,
  handles: isOurs,
  on: [changed(WorkloadSet, ownerOfSet), changed(WorkloadPod, ownerOfPod)],
  access: { read: [WorkloadSet, WorkloadPod], remove: [WorkloadPod], evict: [WorkloadPod] },
  condition: "RolledOut",

  async plan(workload, { cluster, key, settings }) {
    if (!isActive(workload, settings)) return {};
    const { updateStrategy } = rawSpec(workload);
    if (isJsonObject(updateStrategy) && updateStrategy.type === "OnDelete") {
      return { condition: { status: "True", reason: "OnDelete", message: "Pods are replaced when you delete them." } };
    }
    // Until the sets reflect this spec, a pod could be replaced by one that is outdated already.
    if (conditionOf(workload, "WorkloadReady")?.observedGeneration !== workload.metadata.generation) return {};

    const steps = (await setsWithPods(cluster, key, workload)).flatMap(({ set, pods }) => nextStep(set, pods) ?? []);
    if (steps.length === 0) return { condition: { status: "True" } };
    const stuck = steps.some((step) => step.stuck);
    return {
      writes: steps.flatMap(({ write }) => write ?? []),
      independent: true,
      condition: {
        status: stuck ? "False" : "Unknown",
        reason: stuck ? "PodFailing" : "RollingOut",
        message: steps.map(({ message }) => message).join(" "),
      },
    };
  },
});
