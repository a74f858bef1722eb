// What must hold before anything is installed.
import type { KubeClient } from "../../shared/kube/client.ts";
import { Namespace } from "../../shared/kube/kinds.ts";
import type { Installation } from "./installation.ts";
import { knativeKinds } from "./kinds.ts";
import { isServed } from "./live.ts";
import { manifestsOf } from "./manifests.ts";
import { upstreamObstacles } from "./upstream.ts";

const OLDEST_MINOR = 25;

/** Returns what stands in the way, each with its remedy. */
type Check = (client: KubeClient, installation: Installation) => Promise<string[]>;

const recentServer: Check = async (client) => {
  const { gitVersion, minor } = await client.request<{ gitVersion: string; minor: string }>("GET", "/version");
  const tooOld = Number.parseInt(minor, 10) < OLDEST_MINOR;
  return tooOld ? [`Kubernetes ${gitVersion} is too old; promfn needs 1.${OLDEST_MINOR} or later`] : [];
};

const knativeIsThere: Check = async (client, { mode }) => {
  const missing: string[] = [];
  for (const api of new Set(mode === "knative" ? knativeKinds.map(({ apiVersion }) => apiVersion) : [])) {
    if (!(await isServed(client, api))) missing.push(api);
  }
  const remedy = "install Knative Serving and Eventing, or pass --mode deployment";
  return missing.length > 0 ? [`the cluster does not serve ${missing.join(", ")}; ${remedy}`] : [];
};

const rolesHaveTheirNamespaces: Check = async (client, installation) => {
  const present = [installation.namespace, ...(await client.list(Namespace)).map(({ metadata }) => metadata.name)];
  const needed = new Set(manifestsOf(installation).flatMap(({ metadata }) => metadata.namespace ?? []));
  return [...needed]
    .filter((name) => !present.includes(name))
    .map((name) => `the namespace ${name} does not exist, and promfn needs a Role there; create it first`);
};

const upstreamHasAnotherId: Check = (client, { settings }) => upstreamObstacles(client, settings);

const CHECKS = [recentServer, knativeIsThere, rolesHaveTheirNamespaces, upstreamHasAnotherId];

export async function preflight(client: KubeClient, installation: Installation): Promise<void> {
  const obstacles = (await Promise.all(CHECKS.map((check) => check(client, installation)))).flat();
  if (obstacles.length > 0) throw new Error(["nothing was installed:", ...obstacles].join("\n  "));
}
