import { WorkloadPod } from "../../shared/api/kinds.ts";
import { follow } from "../../shared/kube/watch.ts";
import { isReady } from "../../shared/workload/pods.ts";

/** Watches a set's pods from a moment when all are up, noting the order in which they go and the most down at once. */
export async function observePods(client, namespace, set) {
  const stopping = new AbortController();
  const down = new Set();
  const seen = { mostDown: 0, deleted: [] };
  const started = new Promise((restarted) => {
    const changed = ({ type, object: pod }) => {
      const { name } = pod.metadata;
      if (name.replace(/-\d+$/, "") !== set) return;
      if (type === "DELETED") seen.deleted.push(name);
      if (type !== "DELETED" && isReady(pod)) down.delete(name);
      else down.add(name);
      seen.mostDown = Math.max(seen.mostDown, down.size);
    };
    void follow(client, WorkloadPod, { namespace, signal: stopping.signal }, { restarted, changed, failed() {} });
  });
  await started;
  return Object.assign(seen, { stop: () => stopping.abort() });
}
