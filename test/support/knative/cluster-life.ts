// A Cluster's life, in which each step needs one of the function's Triggers.
import { expect } from "vitest";
import { Cluster } from "../../../shared/api/kinds.ts";
import { Event } from "../../../shared/kube/kinds.ts";
import { apply, eventually } from "../cluster.ts";
import {
  conditionOn,
  createCluster,
  inputSecrets,
  newAuthority,
  OUTPUTS,
  outputsIn,
  userCluster,
} from "../clusters.ts";

/** Deletes each output in turn, and waits for its successor. */
export async function deleteEachOutput(client, namespace, quiet = async () => {}) {
  for (const [kind, name] of OUTPUTS) {
    await quiet();
    const { metadata } = await eventually(async () => (await client.get(kind, { namespace, name })) ?? false);
    await client.remove(kind, { namespace, name });
    await eventually(async () => expect((await client.get(kind, metadata)).metadata.uid).not.toBe(metadata.uid));
  }
}

export async function clusterLife(client, namespace, quiet) {
  const name = "deployed";
  const reaches = (status) => eventually(async () => expect((await conditionOn(client, name)).status).toBe(status));
  await createCluster(client, userCluster(name, { status: { namespaceName: namespace } }));
  await reaches("False");
  const events = await client.list(Event, { namespace: "default" });
  expect(events.filter(({ regarding }) => regarding.name === name).map(({ reason }) => reason)).toEqual([
    "ReconcilingError",
  ]);

  await quiet();
  await apply(namespace, inputSecrets(namespace, await newAuthority()), client);
  await reaches("True");
  await deleteEachOutput(client, namespace, quiet);

  await client.remove(Cluster, { name });
  await eventually(async () => expect(await outputsIn(client, namespace)).toEqual([]));
}
