// Reads the Secrets and ConfigMaps that a config draws on.
import { type Lookup, type Source, sourceId } from "../builders/config/settings/references.ts";
import { ConfigMap, Secret } from "../kube/kinds.ts";
import { type KubeObject, typeOf } from "../kube/objects.ts";
import type { Reader } from "../kube/store.ts";
import { mapLimited } from "../runtime/queue.ts";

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
