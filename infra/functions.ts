import type * as z from "zod";
import alertmanagerConfig from "../functions/alertmanager-config/index.ts";
import certificates from "../functions/certificates/index.ts";
import clusterMonitoring from "../functions/cluster-monitoring/index.ts";
import ingress from "../functions/ingress/index.ts";
import kubeletEndpoints from "../functions/kubelet-endpoints/index.ts";
import operatorInventory from "../functions/operator-inventory/index.ts";
import rollout from "../functions/rollout/index.ts";
import ruleFiles from "../functions/rule-files/index.ts";
import scrapeConfig from "../functions/scrape-config/index.ts";
import statefulset from "../functions/statefulset/index.ts";
import status from "../functions/status/index.ts";
import teardown from "../functions/teardown/index.ts";
import tempoStack from "../functions/tempo-stack/index.ts";
import type { FunctionDefinition } from "../shared/runtime/function.ts";
import { configured, settingsFor } from "../shared/runtime/own-settings.ts";
import { type Settings, settingsSchema } from "../shared/runtime/settings.ts";

/** Every function, writers before those that read their output, which lets a resync converge in fewer rounds. */
export const functions: FunctionDefinition[] = [
  ruleFiles,
  scrapeConfig,
  alertmanagerConfig,
  statefulset,
  rollout,
  status,
  teardown,
  kubeletEndpoints,
  operatorInventory,
  clusterMonitoring,
  tempoStack,
  certificates,
  ingress,
];

export const enabledFunctions = (settings: Settings) =>
  functions
    .filter((fn) => settings.systems.includes(fn.system) && (fn.enabled?.(settingsFor(fn, settings)) ?? true))
    .map((fn) => configured(fn, settings));

/** The schema of every setting by its name: the common ones, then each function's own. */
export const allSettings = [settingsSchema, ...functions.flatMap((fn) => fn.settings ?? [])].flatMap(({ shape }) =>
  Object.entries<z.ZodType>(shape),
);
