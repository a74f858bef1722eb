import { baseName, tlsAssetsName } from "../../shared/builders/workload/identity.ts";
import { thanosClientName } from "../../shared/builders/workload/pod-secrets.ts";
import { webConfigName } from "../../shared/builders/workload/web-config.ts";
import { Secret } from "../../shared/kube/kinds.ts";
import type { Reader } from "../../shared/kube/store.ts";
import type { Key } from "../../shared/runtime/function.ts";
import { numbered } from "../../shared/workload/numbered.ts";

export interface Outputs {
  config: Secret | undefined;
  /** By index, with a gap where one is missing. */
  assets: (Secret | undefined)[];
}

export async function liveSecrets(cluster: Reader, key: Key): Promise<Outputs> {
  const workload = { kind: key.kind.kind, metadata: key };
  const get = (name: string) => cluster.get(Secret, { namespace: key.namespace, name });

  const [config, stored] = await Promise.all([
    get(baseName(workload)),
    numbered((index) => get(tlsAssetsName(workload, index)), 1),
    // Read only so that writing them is conditional.
    get(webConfigName(workload)),
    get(thanosClientName(workload)),
  ]);
  return { config, assets: stored };
}
