import type { KubeClient } from "../../shared/kube/client.ts";
import { Namespace, Pod, ServiceAccount } from "../../shared/kube/kinds.ts";
import { describe, type Kind, type KubeObject } from "../../shared/kube/objects.ts";
import type { Propagation } from "../../shared/kube/store.ts";
import { loadSettings, type Settings, variableOf } from "../../shared/runtime/settings.ts";
import type { Variables } from "../resync/variables.ts";
import { RESYNC_ACCOUNT } from "./accounts.ts";
import { removeFinalizers } from "./finalizers.ts";
import { APP_LABEL, INSTALLATION_LABEL, MANAGER } from "./installation.ts";
import { ClusterRole, ClusterRoleBinding, Deployment, installedKinds, Job, knativeKinds } from "./kinds.ts";
import { installedVariables, kindOf, listInstalled, selectorOf } from "./live.ts";
import { whatElseIsIn } from "./namespace-contents.ts";
import { type Patience, waitFor } from "./wait.ts";

const runningKinds = [Job, ...knativeKinds, Deployment];

/** On the resync account, which goes last: the settings that a second attempt can no longer read from a function. */
const LAST_SETTINGS = "promfn.dev/last-settings";

/** Removes promfn and nothing that it manages. `fallback` serves where nothing is left to read the settings from. */
export async function uninstall(client: KubeClient, namespace: string, fallback: Settings, patience: Patience) {
  const { progress } = patience;
  const variables = await rememberedVariables(client, namespace);
  if (!variables) progress(`No functions are installed in the namespace ${namespace}; removing what is left`);
  const installed = (kinds: Kind[]) => listInstalled(client, namespace, kinds);

  async function remove(objects: KubeObject[], propagation?: Propagation) {
    for (const object of objects) {
      await client.remove(kindOf(object), { ...object.metadata, resourceVersion: undefined }, propagation);
      progress(`deleted ${describe(object)}`);
    }
  }

  async function stillRunning() {
    const pods = await client.list(Pod, { namespace, selector: selectorOf(namespace), metadataOnly: true });
    return [...pods, ...(await installed(runningKinds))].map(describe);
  }

  // A function that still ran would put its finalizer back.
  await remove(await installed(runningKinds), "Foreground");
  await waitFor("gone", stillRunning, patience);
  await removeFinalizers(client, variables ? loadSettings(variables) : fallback, progress);
  await remove(await installed(installedKinds));
  await remove(await unusedResyncRole(client));
  await remove(await emptyNamespace(client, namespace, progress));
}

async function rememberedVariables(client: KubeClient, namespace: string): Promise<Variables | undefined> {
  const variables = await installedVariables(client, namespace);
  const account = await client.get(ServiceAccount, { namespace, name: RESYNC_ACCOUNT });
  if (!variables) {
    const noted = account?.metadata.annotations?.[LAST_SETTINGS];
    return noted ? JSON.parse(noted) : undefined;
  }
  const scope = ["controllerId", "namespaces", "denyNamespaces"].map(variableOf);
  const metadata = { annotations: { [LAST_SETTINGS]: JSON.stringify(variables, scope) } };
  if (account) await client.patch(ServiceAccount, account.metadata, { metadata }, { manager: MANAGER });
  return variables;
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
