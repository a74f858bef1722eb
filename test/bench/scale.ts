// Do time and memory grow faster than the input?
import { Prometheus } from "../../shared/api/kinds.ts";
import { startFunction, startWarm } from "./contenders.ts";
import { coldEdits, warmEdits } from "./edits.ts";
import { Fleet, range } from "./fleet.ts";
import { report, timed, usageOf } from "./measure.ts";

export async function scale(bench) {
  let count = 0;
  for (const size of [50, 200]) {
    for (const index of range(count, size)) {
      const fleet = await Fleet.in(bench.client, `team-${index}`);
      await fleet.growTo(10);
      await fleet.addPrometheus("promfn");
    }
    count = size;
    let [ms, peakMiB] = [0, 0];
    for (const name of ["scrape-config", "rule-files", "statefulset", "rollout", "status", "teardown"]) {
      await startFunction(bench, name).then((first) => first.sweep().finally(first.stop));
      const target = await startFunction(bench, name);
      ms += await timed(target.sweep);
      peakMiB = Math.max(peakMiB, usageOf(target.pid).peakMiB);
      await target.stop();
    }
    report(`${size} Prometheuses of 10 monitors: cold sweep of every function`, "ms", ms);
    report(`${size} Prometheuses of 10 monitors: largest function`, "MiB", peakMiB);
  }
  for (const { metadata } of await bench.client.list(Prometheus)) {
    await bench.client.patch(Prometheus, metadata, { metadata: { finalizers: null } }, { manager: "bench" });
    await bench.client.remove(Prometheus, { namespace: metadata.namespace, name: metadata.name });
  }

  const fleet = await Fleet.in(bench.client, "bench");
  await fleet.addPrometheus("promfn");
  for (const size of [5000, 20_000]) {
    await fleet.growTo(size);
    const { ms, peakMiB } = await warmEdits(fleet, "promfn", () => startWarm(bench, "scrape-config"));
    report(`${size} monitors: warm edit`, "ms", ms);
    report(`${size} monitors: edit from zero`, "ms", await coldEdits(bench, fleet, 3));
    report(`${size} monitors: peak memory`, "MiB", peakMiB);
  }
}
