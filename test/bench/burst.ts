// 1,000 monitors are created one after another, as by `kubectl apply`.
import { ServiceMonitor } from "../../shared/api/kinds.ts";
import { urlOf } from "../../shared/kube/client.ts";
import { startFunction, startPeer, startWarm } from "./contenders.ts";
import { Fleet, range } from "./fleet.ts";
import { quiet, report, usageOf } from "./measure.ts";

const MONITORS = 1000;

async function measure(bench, namespace, side, start, afterwards = async () => {}) {
  const fleet = await Fleet.in(bench.client, namespace);
  await fleet.addSecrets(MONITORS);
  await fleet.addPrometheus(side);
  const config = await fleet.watchConfig(side);
  const contender = await start();
  await config.holds("scrape_interval");
  await quiet(contender.pid);
  const before = usageOf(contender.pid).cpuMs;

  await fleet.addMonitors(MONITORS, 1);
  const last = performance.now();
  const [complete] = await Promise.all([config.holds(`/app-${MONITORS - 1}/0`), afterwards(contender)]);
  await quiet(contender.pid, 1000);
  const cpuMs = usageOf(contender.pid).cpuMs - before;
  await contender.stop();
  config.stop();
  await bench.client.request("DELETE", urlOf(ServiceMonitor, { namespace }));
  return { ms: Math.max(complete - last, 0), cpuMs };
}

export async function burst(bench) {
  const peer = bench.peer && (await measure(bench, "peer", "peer", () => startPeer(bench)));
  const unfed = async () => {
    const target = await startFunction(bench, "scrape-config");
    await target.sweep();
    return target;
  };
  const sendAll = (target) =>
    Promise.all(
      range(0, MONITORS).map((index) => target.send(ServiceMonitor, { namespace: "held", name: `app-${index}` })),
    );
  for (const [delivery, ...how] of [
    ["one at a time", "serial", "promfn", () => startWarm(bench, "scrape-config", { serial: true })],
    ["as they come", "broker", "promfn", () => startWarm(bench, "scrape-config")],
    ["all at once, after the last", "held", "promfn", unfed, sendAll],
  ]) {
    const ours = await measure(bench, ...how);
    report(`Burst, events ${delivery}: complete after`, "ms", ours.ms, peer?.ms);
    report(`Burst, events ${delivery}: CPU`, "ms", ours.cpuMs, peer?.cpuMs);
  }
}
