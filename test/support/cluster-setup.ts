import { crdsFor } from "../../infra/crds.ts";
import { BINARY_NAMES, findBinaries } from "../../infra/local/binaries.ts";
import { startControlPlane } from "../../infra/local/control-plane.ts";
import { registerTypes } from "../../infra/start-up.ts";
import { SYSTEMS } from "../../shared/runtime/settings.ts";

/** Starts the one control plane that the cluster tests of a run share. */
export default async function setup(project) {
  const binaries = await findBinaries(BINARY_NAMES);
  const { kubeconfig, folder, server, caFile, stop } = await startControlPlane({
    beforeControllers: (client) => registerTypes(client, crdsFor(SYSTEMS)),
  });
  project.provide("cluster", { kubeconfig, folder, server, caFile });
  project.provide("binaries", binaries);
  return stop;
}
