import { type ScrapeConfigSpec, scrapeConfigSpec } from "../../../api/scrape-config.ts";
import { pathOf } from "../../../kube/objects.ts";
import { discoverySettings } from "../discovery/index.ts";
import { setLabel, writeRelabelings } from "../relabeling.ts";
import { block } from "../settings/block.ts";
import { literally } from "../settings/scope.ts";
import type { MonitorKind } from "./draft.ts";
import { optionalSharding } from "./sharding.ts";

const discovery = block(discoverySettings);

export const scrapeConfigs: MonitorKind<ScrapeConfigSpec> = {
  resource: "scrapeconfigs",
  schema: scrapeConfigSpec,
  drafts: ({ metadata, spec }, { context, scope }) => [
    {
      name: `scrapeConfig/${pathOf(metadata)}`,
      at: "spec",
      fields: { spec },
      discovery: discovery.convert(spec, "spec", literally(scope)),
      selecting: [],
      keepsDefaultTimestamps: spec.honorTimestamps === undefined,
      relabelings: [
        ...(spec.jobName ? [setLabel("job", spec.jobName)] : []),
        ...writeRelabelings(spec.relabelings, "spec.relabelings", scope),
      ],
      metricRelabelings: spec.metricRelabelings,
      sharding: optionalSharding(context.sharding, spec.relabelings),
    },
  ],
};
