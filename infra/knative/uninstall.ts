import { hasCode } from "../../shared/kube/api-error.ts";
import type { KubeClient } from "../../shared/kube/client.ts";
import { Namespace, Pod } from "../../shared/kube/kinds.ts";
import { describe, type Kind, type KubeObject, sameKind } from "../../shared/kube/objects.ts";
import { loadSettings, type Settings } from "../../shared/runtime/settings.ts";
import { isWatched } from "../../shared/runtime/view.ts";
import { isHeldBy, release } from "../../shared/workload/finalizer.ts";
import { functions } from "../functions.ts";
import { RESYNC_ACCOUNT } from "./accounts.ts";
import { MANAGER } from "./install.ts";
import { APP_LABEL, INSTALLATION_LABEL } from "./installation.ts";
import { ClusterRole, ClusterRoleBinding, Deployment, Job, knativeKinds } from "./kinds.ts";
import { installedVariables, kindOf, listInstalled, selectorOf } from "./live.ts";
import { whatElseIsIn } from "./namespace-contents.ts";
import { type Patience, waitFor } from "./wait.ts";

const runningKinds = [Job, ...knativeKinds, Deployment];

/** A function keeps a finalizer on its keys by patching them. */
const heldKinds = functions.flatMap((fn) =>
  fn.for.filter((kind) => fn.access.patch?.some((may) => sameKind(may, kind))),
);

/** Removes promfn and nothing that it manages. `fallback` serves where no function is left to read the settings from. */
export async function uninstall(client: KubeClient, namespace: string, fallback: Settings, patience: Patience) {
  const { progress } = patience;
  const variables = await installedVariables(client, namespace);
  const settings = variables ? loadSettings(variables) : fallback;
  if (!variables) progress(`No functions are installed in the namespace ${namespace}; removing what is left`);

  async function remove(objects: KubeObject[]) {
    for (const object of objects) {
      await client.remove(kindOf(object), { ...object.metadata, resourceVersion: undefined });
      progress(`deleted ${describe(object)}`);
    }
  }

  // A function that still ran would put its finalizer back.
  await remove(await listInstalled(client, namespace, runningKinds));
  const pods = () => client.list(Pod, { namespace, selector: selectorOf(namespace), metadataOnly: true });
  await waitFor("gone", async () => (await pods()).map(describe), patience);

  for (const kind of heldKinds) {
    for (const object of await client.list({ ...kind, optional: true }, { metadataOnly: true })) {
      if (!isWatched(settings, object.metadata.namespace)) continue;
      if (await letGo(client, kind, object, settings)) progress(`removed the finalizer of ${describe(object)}`);
    }
  }

  await remove(await listInstalled(client, namespace));
  await remove(await unusedResyncRole(client));
  await remove(await emptyNamespace(client, namespace, progress));
}

async function letGo(client: KubeClient, kind: Kind, object: KubeObject, settings: Settings): Promise<boolean> {
  if (!isHeldBy(object, settings.controllerId)) return false;
  const { resourceVersion } = object.metadata;
  try {
    for (const patch of release(object)) {
      const metadata = { ...(patch.with.metadata as object), resourceVersion };
      await client.patch(kind, object.metadata, { metadata }, { manager: MANAGER });
    }
    return true;
  } catch (error) {
    if (!hasCode(error, 404, 409)) throw error;
    const current = await client.get(kind, object.metadata, { metadataOnly: true });
    return current !== undefined && letGo(client, kind, current, settings);
  }
}

async function unusedResyncRole(client: KubeClient): Promise<KubeObject[]> {
  const ours = { selector: { matchLabels: APP_LABEL }, metadataOnly: true };
  if ((await client.list(ClusterRoleBinding, ours)).length > 0) return [];
  return (await client.list(ClusterRole, ours)).filter(({ metadata }) => metadata.name === RESYNC_ACCOUNT);
}

async function emptyNamespace(client: KubeClient, name: string, progress: Patience["progress"]) {
  const namespace = await client.get(Namespace, { name });
  if (namespace?.metadata.labels?.[INSTALLATION_LABEL] !== name || /^(default$|kube-)/.test(name)) return [];
  const other = await whatElseIsIn(client, name);
  if (other) progress(`kept the namespace ${name}, which holds ${other}`);
  return other ? [] : [namespace];
}
