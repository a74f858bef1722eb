// The Secrets and ConfigMaps that a config draws on: reading them, and knowing whom a change to one concerns.
import { type Lookup, type Source, sourceId, sourcesOf } from "../../shared/builders/config/settings/references.ts";
import { Memo } from "../../shared/builders/memo.ts";
import { ConfigMap, Secret } from "../../shared/kube/kinds.ts";
import { type CustomObject, type KubeObject, typeOf } from "../../shared/kube/objects.ts";
import type { Reader } from "../../shared/kube/store.ts";
import { type Key, type KeyMapper, keyOf } from "../../shared/runtime/function.ts";
import { mapLimited } from "../../shared/runtime/queue.ts";
import { rawSpec } from "../../shared/workload/lifecycle.ts";
import { monitorTypes } from "./monitors.ts";

/** The rest of a Prometheus's references are mounted by its pods, and never read. */
const CONFIG_FIELDS = [
  "additionalAlertManagerConfigs",
  "additionalAlertRelabelConfigs",
  "additionalScrapeConfigs",
  "alerting",
  "apiserverConfig",
  "remoteRead",
  "remoteWrite",
  "scrapeClasses",
  "tracingConfig",
];

export function serverSources(prometheus: CustomObject): Source[] {
  const spec = rawSpec(prometheus);
  return CONFIG_FIELDS.flatMap((field) => sourcesOf(spec[field], prometheus.metadata.namespace ?? ""));
}

const sourcesByMonitor = new Memo<Source[]>();

export const monitorSources = (monitor: CustomObject) =>
  sourcesByMonitor.get(monitor, "", "", () => sourcesOf(monitor.spec, monitor.metadata.namespace ?? ""));

interface Content {
  /** The object without its data, which is safe to name in an Event. */
  identity: KubeObject;
  values: Record<string, string>;
}

async function contentOf(cluster: Reader, { kind, namespace, name }: Source): Promise<Content | undefined> {
  const object: ConfigMap | undefined = await cluster.get(kind === "Secret" ? Secret : ConfigMap, { namespace, name });
  if (!object) return undefined;
  const identity = { ...typeOf(object), metadata: { namespace, name, uid: object.metadata.uid } };
  if (kind === "Secret") return { identity, values: object.data ?? {} };
  const encoded = Object.entries(object.data ?? {}).map(([key, text]) => [key, Buffer.from(text).toString("base64")]);
  return { identity, values: { ...object.binaryData, ...Object.fromEntries(encoded) } };
}

export interface Sources {
  lookup: Lookup;
  identify(source: Source): KubeObject | undefined;
}

const CONCURRENT_READS = 16;

/** Reads each source once. A read that fails throws: it must never be taken for a missing object. */
export async function readSources(cluster: Reader, sources: Source[]): Promise<Sources> {
  const distinct = [...new Map(sources.map((source) => [sourceId(source), source]))];
  const read = async ([id, source]: [string, Source]) => [id, await contentOf(cluster, source)] as const;
  const contents = new Map(await mapLimited(distinct, CONCURRENT_READS, read));
  return {
    lookup: (source) => contents.get(sourceId(source))?.values,
    identify: (source) => contents.get(sourceId(source))?.identity,
  };
}

/** The Prometheuses that refer to a Secret or ConfigMap, themselves or through a monitor that they may select. */
export const referrers: KeyMapper = async (changed, { cluster, kinds }) => {
  const { namespace } = changed;
  const isChanged = ({ kind, name }: Source) => kind === changed.kind.kind && name === changed.name;
  const lists = kinds.map(async (kind) => (await cluster.list(kind)).map((object) => ({ kind, object })));
  const servers = (await Promise.all(lists)).flat();
  const nearby = (object: CustomObject) => object.metadata.namespace === namespace;

  const throughMonitors = monitorTypes.map(async ({ kind, field }) => {
    const reaching = servers.filter(({ object }) => {
      const spec = rawSpec(object);
      return spec[`${field}Selector`] && (nearby(object) || spec[`${field}NamespaceSelector`]);
    });
    if (reaching.length === 0) return [];
    const monitors = await cluster.list(kind, { namespace });
    return monitors.some((monitor) => monitorSources(monitor).some(isChanged)) ? reaching : [];
  });
  const direct = servers.filter(({ object }) => nearby(object) && serverSources(object).some(isChanged));
  const concerned = new Set([...direct, ...(await Promise.all(throughMonitors)).flat()]);
  return [...concerned].map(({ kind, object }): Key => keyOf(kind, object.metadata));
};
