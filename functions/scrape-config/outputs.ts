import { baseName, mountCount, tlsAssetsName } from "../../shared/builders/workload/identity.ts";
import { thanosClientName } from "../../shared/builders/workload/pod-secrets.ts";
import { webConfigName } from "../../shared/builders/workload/web-config.ts";
import { Secret } from "../../shared/kube/kinds.ts";
import type { Reader } from "../../shared/kube/store.ts";
import type { Key } from "../../shared/runtime/function.ts";

export interface Outputs {
  config: Secret | undefined;
  /** By index, with a gap where one is missing. */
  assets: (Secret | undefined)[];
}

export async function liveSecrets(cluster: Reader, key: Key): Promise<Outputs> {
  const workload = { kind: key.kind.kind, metadata: key };
  const get = (name: string) => cluster.get(Secret, { namespace: key.namespace, name });

  /** Looks past the published count, which prometheus-operator never wrote and an interrupted plan may not have. */
  async function assets() {
    const found = [await get(tlsAssetsName(workload, 0))];
    const published = mountCount(found[0], 1);
    for (;;) {
      const next = await get(tlsAssetsName(workload, found.length));
      if (!next && found.length >= published) return found;
      found.push(next);
    }
  }

  const [config, stored] = await Promise.all([
    get(baseName(workload)),
    assets(),
    // Read only so that writing them is conditional.
    get(webConfigName(workload)),
    get(thanosClientName(workload)),
  ]);
  return { config, assets: stored };
}
