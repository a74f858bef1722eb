import { Namespace, Secret } from "../../shared/kube/kinds.ts";
import { typeOf } from "../../shared/kube/objects.ts";
import { mapLimited } from "../../shared/runtime/queue.ts";
import {
  conditionOn,
  createCluster,
  inputSecrets,
  newAuthority,
  OUTPUTS,
  outputsIn,
  SETTINGS,
  userCluster,
} from "../support/clusters.ts";
import { systemRows } from "./systems.ts";

const names = Array.from({ length: 200 }, (_, index) => `user-${index}`);

export async function clusters(bench) {
  const { client } = bench;
  const options = { manager: "bench" };
  await mapLimited(names, 8, async (name) => {
    const namespace = `cluster-${name}`;
    await client.apply(Namespace, { ...typeOf(Namespace), metadata: { name: namespace } }, options);
    for (const secret of inputSecrets(namespace, await newAuthority())) await client.apply(Secret, secret, options);
    await createCluster(client, userCluster(name));
  });
  const verify = () =>
    mapLimited(names, 8, async (name) => {
      const isWhole = (await outputsIn(client, `cluster-${name}`)).length === OUTPUTS.length;
      if (!isWhole || (await conditionOn(client, name))?.status !== "True") throw new Error(`${name} is not monitored`);
    });
  await systemRows(bench, { name: "cluster-monitoring", load: `${names.length} Clusters`, env: SETTINGS, verify });
}
