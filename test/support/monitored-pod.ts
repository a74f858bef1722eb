// For tests in which a real Prometheus finds a pod that a server on loopback plays.
import { Deployment, Pod } from "../../shared/kube/kinds.ts";
import { typeOf } from "../../shared/kube/objects.ts";
import { admin, apply, eventually } from "./cluster.ts";

/** A ready pod from the Deployment's template, on a node of its own so that the kubelet stand-in leaves it alone. */
export async function standInPod(name, podIP) {
  const { metadata, spec } = await eventually(async () => (await admin.get(Deployment, name)).spec.template);
  const pod = { ...typeOf(Pod), metadata: { ...metadata, ...name }, spec: { ...spec, nodeName: "elsewhere" } };
  await apply(name.namespace, pod);
  const status = { phase: "Running", podIP, podIPs: [{ ip: podIP }], conditions: [{ type: "Ready", status: "True" }] };
  await admin.patch(Pod, name, { status }, { manager: "kubelet", subresource: "status" });
}

/** Asks the Prometheus of the local example. */
export const prometheusApi = (kubelet, namespace) => async (path) => {
  const url = kubelet.urlOf({ namespace, name: "prometheus-example-0" });
  return (await (await fetch(`${url}/api/v1/${path}`)).json()).data;
};
