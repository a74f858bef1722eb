import { ruleFilesName } from "../../shared/builders/workload/identity.ts";
import { ConfigMap } from "../../shared/kube/kinds.ts";
import type { Reader } from "../../shared/kube/store.ts";
import type { Key } from "../../shared/runtime/function.ts";

/** The ConfigMaps that have the names of a Prometheus's rule files, ours or not. Their labels may have been edited. */
export async function liveConfigMaps(cluster: Reader, key: Key): Promise<ConfigMap[]> {
  const prefix = ruleFilesName({ kind: key.kind.kind, metadata: key }, 0).slice(0, -1);
  const all = await cluster.list(ConfigMap, { namespace: key.namespace, metadataOnly: true });
  const named = all.filter(
    ({ metadata: { name } }) => name.startsWith(prefix) && /^\d+$/.test(name.slice(prefix.length)),
  );
  const read = await Promise.all(named.map(({ metadata }) => cluster.get(ConfigMap, metadata)));
  return read.filter((configMap) => configMap !== undefined);
}
