// Watches for what must never happen. Across a restart of the API server it sees only the state before and after.
import { PersistentVolumeClaim, Pod, Secret, StatefulSet } from "../../../shared/kube/kinds.ts";
import { follow } from "../../../shared/kube/watch.ts";
import { isReady } from "../../../shared/workload/pods.ts";
import { configIn } from "../offline.ts";
import { Tally } from "./dice.ts";

const stateOf = (pod) =>
  pod
    ? `(${pod.metadata.deletionTimestamp ? "deleted" : "not ready"}, owned by ${JSON.stringify(pod.metadata.ownerReferences)})`
    : "(gone)";

/** @param groups lists of pods that are all up now, and of which only one may ever be down */
export function startWitness(client, namespace, groups) {
  const stopping = new AbortController();
  const violations = [];
  const seen = new Tally();
  const violated = (what) => violations.push(`${new Date().toISOString()} ${what}`);

  function observe(kind, check) {
    const present = new Map();
    const follower = {
      async restarted() {
        const objects = await client.list(kind, { namespace });
        present.clear();
        for (const object of objects) present.set(object.metadata.name, object);
        listed = Math.max(...objects.map(({ metadata }) => Number(metadata.resourceVersion)));
        check(present);
      },
      changed({ type, object }) {
        // The watch starts a little before the list.
        if (Number(object.metadata.resourceVersion) <= listed) return;
        if (type === "DELETED") present.delete(object.metadata.name);
        else present.set(object.metadata.name, object);
        if (type === "DELETED") seen.add(`${kind.kind} deleted`);
        check(present);
      },
      failed() {},
    };
    let listed = 0;
    return follow(client, kind, { namespace, signal: stopping.signal }, follower);
  }

  const kept = new Set();
  function checkConfig(secrets) {
    const secret = secrets.get("prometheus-main");
    const jobs = secret ? configIn(secret).scrape_configs.map(({ job_name }) => job_name) : [];
    for (const job of kept) if (!jobs.includes(job)) violated(`${job} left the config`);
    kept.clear();
    for (const job of jobs) if (job.includes("/kept-")) kept.add(job);
  }

  function checkPods(pods) {
    for (const group of groups) {
      const down = group.filter((name) => !(pods.has(name) && isReady(pods.get(name))));
      if (down.length > 1) violated(`down at once: ${down.map((name) => `${name} ${stateOf(pods.get(name))}`)}`);
    }
  }

  const lost = new Set();
  function checkClaims(claims) {
    for (const { metadata } of claims.values()) {
      if (!metadata.deletionTimestamp || lost.has(metadata.uid)) continue;
      lost.add(metadata.uid);
      violated(`claim ${metadata.name} was deleted, as owned by ${JSON.stringify(metadata.ownerReferences)}`);
    }
  }

  const watches = [
    observe(Secret, checkConfig),
    observe(Pod, checkPods),
    observe(PersistentVolumeClaim, checkClaims),
    observe(StatefulSet, () => {}),
  ];
  return {
    violations,
    seen,
    async stop() {
      stopping.abort();
      await Promise.all(watches);
    },
  };
}
