// From everything that was read to what is written.
import type { ParsedPrometheus } from "../../shared/api/prometheus.ts";
import type { Additional } from "../../shared/builders/config/additional.ts";
import { assetSecrets } from "../../shared/builders/config/client/asset-secrets.ts";
import { configSecret } from "../../shared/builders/config/config-secret.ts";
import type { Accepted, Job } from "../../shared/builders/config/jobs/pipeline.ts";
import { configText, type ServerConfig, serverConfig } from "../../shared/builders/config/server/server-config.ts";
import { podSecrets } from "../../shared/builders/workload/pod-secrets.ts";
import type { KubeObject } from "../../shared/kube/objects.ts";
import type { Plan, Rejection } from "../../shared/runtime/plan.ts";
import { nudge } from "../../shared/workload/nudge.ts";
import type { Inputs } from "./inputs.ts";
import type { Outputs } from "./outputs.ts";
import { renderMonitors } from "./render.ts";

/** The checker of raw config is large, and few need it. */
async function additionalOf(
  { spec }: ParsedPrometheus,
  server: ServerConfig,
  accepted: Accepted[],
): Promise<Additional> {
  if (!spec.additionalScrapeConfigs && !spec.additionalAlertManagerConfigs && !spec.additionalAlertRelabelConfigs) {
    return { jobs: [], alertmanagers: [], alert_relabel_configs: [], rejected: [] };
  }
  const { additionalConfig } = await import("../../shared/builders/config/additional.ts");
  return additionalConfig(
    spec,
    server,
    accepted.flatMap(({ jobs }) => jobs.map(({ name }) => name)),
  );
}

const applying = (objects: KubeObject[]) => objects.map((apply) => ({ apply }));
const waitingFor = (secret: string) =>
  `until every pod mounts Secret ${secret}, which holds a certificate that it needs`;

export async function planConfig(prometheus: ParsedPrometheus, inputs: Inputs, live: Outputs): Promise<Plan> {
  const server = serverConfig(prometheus, inputs);
  const mounted = podSecrets(prometheus);
  const { accepted, rejected } = renderMonitors(prometheus, inputs, server);
  const additional = await additionalOf(prometheus, server, accepted);
  for (const { source, message } of additional.rejected)
    rejected.push({ object: inputs.identify(source) ?? prometheus, message });

  // Loops, because `flatMap` over every monitor would be much of what a warm edit costs.
  const wanted = new Map(server.scope.assets);
  for (const { assets } of accepted) for (const [name, value] of assets) wanted.set(name, value);
  const assets = assetSecrets(prometheus, wanted, live.assets, inputs.pods);
  const awaited = assets.awaited(server.scope.assets.keys());
  if (awaited) {
    const message = `The config stays as it is ${waitingFor(awaited)}`;
    return {
      writes: applying(assets.before),
      condition: { status: "Unknown", reason: "WaitingForMounts", message },
      rejected,
    };
  }

  const warnings: Rejection[] = server.scope.warnings.map((message) => ({ object: prometheus, message }));
  const jobs: Job[] = [];
  for (const monitor of accepted) {
    const secret = monitor.assets.size > 0 && assets.awaited(monitor.assets.keys());
    const messages = secret ? [`it is left out ${waitingFor(secret)}`] : monitor.warnings;
    for (const message of messages) warnings.push({ object: monitor.object, message });
    if (!secret) for (const job of monitor.jobs) jobs.push(job);
  }
  for (const job of additional.jobs) jobs.push(job);
  const config = configSecret(prometheus, configText(server, jobs, additional));

  return {
    writes: [
      ...applying([...assets.before, config]),
      ...nudge(inputs.pods, "promfn.dev/config", [config.data, ...wanted], live.config?.metadata.uid),
      ...applying([...assets.after, ...mounted]),
    ],
    prune: live.assets.filter((secret) => secret !== undefined),
    condition: verdict(inputs.monitors.length + jobs.length, warnings.length),
    rejected,
    warnings,
  };
}

/** It counts no monitors: each new one would then cost a status write, which wakes every function. */
function verdict(selected: number, warnings: number): Plan["condition"] {
  return {
    status: "True",
    reason: selected === 0 ? "NoSelectedResources" : undefined,
    message: warnings > 0 ? `Warnings, each with an Event: ${warnings}.` : undefined,
  };
}
