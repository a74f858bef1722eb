// A function looks only at what a workload of its own selects, so anything else in the files would pass unseen.

import { labelSelector } from "../../shared/api/fields.ts";
import {
  PodMonitor,
  Probe,
  Prometheus,
  PrometheusRule,
  ScrapeConfig,
  ServiceMonitor,
  scraperKinds,
  workloadKinds,
} from "../../shared/api/kinds.ts";
import { type CustomObject, describe, type KubeObject, sameKind, typeOf } from "../../shared/kube/objects.ts";
import type { Reader } from "../../shared/kube/store.ts";
import type { FunctionDefinition } from "../../shared/runtime/function.ts";
import { settingsFor } from "../../shared/runtime/own-settings.ts";
import { isWatched, type Settings } from "../../shared/runtime/settings.ts";
import { watchedOnly } from "../../shared/runtime/view.ts";
import { CONTROLLER_ID, isActive, isPaused, rawSpec } from "../../shared/workload/lifecycle.ts";
import { selected } from "../../shared/workload/selection.ts";
import type { Finding } from "./run.ts";

/** By how the names of a Prometheus's two selectors begin. */
const SELECTABLE = Object.entries({
  serviceMonitor: ServiceMonitor,
  podMonitor: PodMonitor,
  probe: Probe,
  scrapeConfig: ScrapeConfig,
  rule: PrometheusRule,
});

export const isSelectable = (object: KubeObject) => SELECTABLE.some(([, kind]) => sameKind(kind, object));

export const isScraper = (object: KubeObject) => scraperKinds.some((kind) => sameKind(kind, object));

/** The monitors and rules among `objects` that no Prometheus or agent which is being managed selects. */
export async function unselected(objects: KubeObject[], store: Reader, settings: Settings): Promise<KubeObject[]> {
  const chosen = new Set<string>();
  const cluster = watchedOnly(store, settings);
  const servers = (await Promise.all(scraperKinds.map((kind) => cluster.list(kind)))).flat();
  for (const server of servers.filter((each) => isActive(each, settings))) {
    for (const [field, kind] of SELECTABLE) {
      const [selector, namespaceSelector] = [`${field}Selector`, `${field}NamespaceSelector`].map(
        (name) => labelSelector.safeParse(rawSpec(server)[name]).data,
      );
      for (const object of await selected(cluster, kind, server, { selector, namespaceSelector })) {
        chosen.add(describe(object));
      }
    }
  }
  return objects.filter((object) => isSelectable(object) && !chosen.has(describe(object)));
}

/** A Prometheus of the default version that selects everything, and has each scrape class that is asked for. */
export function defaultPrometheus(objects: KubeObject[], { namespaces, controllerId }: Settings): CustomObject {
  const selectors = SELECTABLE.flatMap(([field]) => [`${field}Selector`, `${field}NamespaceSelector`]);
  const classes = new Set(objects.filter(isSelectable).map((object) => rawSpec(object as CustomObject).scrapeClass));
  const scrapeClasses = [...classes].filter((name) => name && typeof name === "string").map((name) => ({ name }));
  const annotations = controllerId ? { [CONTROLLER_ID]: controllerId } : undefined;
  return {
    ...typeOf(Prometheus),
    metadata: { namespace: namespaces[0] ?? "default", name: "default", annotations },
    spec: { ...Object.fromEntries(selectors.map((name) => [name, {}])), scrapeClasses },
  };
}

/** Files that are all for one controller mean that one. */
export function controllerIdIn(objects: KubeObject[]): string {
  const servers = objects.filter((object) => workloadKinds.some((kind) => sameKind(kind, object)));
  const [only = "", ...others] = new Set(servers.map(({ metadata }) => metadata.annotations?.[CONTROLLER_ID] ?? ""));
  return others.length === 0 ? only : "";
}

/** The workloads for which nothing is planned, each with the reason. */
export function passedOver(objects: KubeObject[], functions: FunctionDefinition[], settings: Settings): Finding[] {
  return objects.flatMap((object) => {
    const planners = functions.filter((fn) => fn.handles && fn.for.some((kind) => sameKind(kind, object)));
    const reason = planners.length > 0 && whyPassedOver(object as CustomObject, planners, settings);
    return reason ? [{ object: describe(object), message: `${reason}, so it is passed over` }] : [];
  });
}

function whyPassedOver(workload: CustomObject, planners: FunctionDefinition[], settings: Settings) {
  const { annotations, namespace } = workload.metadata;
  if (isPaused(workload)) return "spec.paused: is true";
  if (isWatched(settings, namespace) && planners.some((fn) => fn.handles?.(workload, settingsFor(fn, settings))))
    return undefined;
  const id = annotations?.[CONTROLLER_ID] ?? "";
  if (id === settings.controllerId) return "is outside the namespaces or the selector of the settings";
  return `metadata.annotations.${CONTROLLER_ID}: is "${id}" and --controller-id is "${settings.controllerId}"`;
}
