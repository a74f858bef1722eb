import type { Pod, StatefulSet } from "../../shared/kube/kinds.ts";
import { isDeleting } from "../../shared/kube/objects.ts";
import type { Write } from "../../shared/runtime/plan.ts";
import { isReady, isUpdated, ordinalOf, troubleOf } from "../../shared/workload/pods.ts";

export interface Step {
  write?: Write;
  message: string;
  /** It will not go on until someone mends something. */
  stuck?: boolean;
}

/** What a rollout does or waits for now, given a set's pods in order. Undefined once it is over. */
export function nextStep(set: StatefulSet, pods: Pod[]): Step | undefined {
  const { name, generation } = set.metadata;
  if (isDeleting(set)) return undefined;
  if (set.status?.observedGeneration !== generation)
    return { message: `Waiting for StatefulSet ${name} to be observed.` };

  const replicas = set.spec?.replicas ?? 1;
  const outdated = pods.filter((pod) => !isUpdated(pod, set) && ordinalOf(pod) < replicas);
  const [first] = outdated;
  if (!first) return undefined;

  // Losing it costs nothing, and if its version was bad, it is what holds everything else up.
  const broken = outdated.find((pod) => !isReady(pod) && !isDeleting(pod));
  if (broken) return { write: { remove: broken }, message: replacing(broken) };

  const down = pods.find((pod) => !isReady(pod));
  if (down) return waitingFor(down);
  if (pods.length !== replicas || pods.some((pod, index) => ordinalOf(pod) !== index)) {
    return { message: `Waiting for StatefulSet ${name} to have ${replicas} pods.` };
  }
  if (set.spec?.minReadySeconds && (set.status?.availableReplicas ?? 0) < replicas) {
    return { message: `Waiting for the pods of ${name} to be ready for ${set.spec.minReadySeconds} s.` };
  }
  // A budget could never allow the only pod to go.
  return { write: replicas === 1 ? { remove: first } : { evict: first }, message: replacing(first) };
}

const replacing = (pod: Pod) => `Replacing pod ${pod.metadata.name}.`;

function waitingFor(pod: Pod): Step {
  if (isDeleting(pod)) return { message: replacing(pod) };
  const trouble = troubleOf(pod);
  if (trouble) return { stuck: true, message: `Stopped at pod ${pod.metadata.name}: ${trouble}.` };
  return { message: `Waiting for pod ${pod.metadata.name} to be ready.` };
}
