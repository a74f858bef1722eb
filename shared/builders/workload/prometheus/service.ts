import { Service } from "../../../kube/kinds.ts";
import { type JsonObject, typeOf } from "../../../kube/objects.ts";
import type { Settings } from "../../../runtime/settings.ts";
import { isPortName } from "../endpoint.ts";
import { generatedMetadata, governingServiceName, type WorkloadName } from "../identity.ts";
import { GRPC_PORT, WEB_PORT } from "./paths.ts";

const GRPC = "grpc";

/**
 * The headless Service that a namespace's Prometheuses share. It depends on all of them alike, so that whichever one
 * applies it, the others have nothing to put right.
 *
 * @param specs of all that use it, oldest first; unparsed, as one's fault must not stop the others
 */
export function governingService(prometheus: WorkloadName, specs: JsonObject[], settings: Settings): Service {
  const hasThanos = specs.some(({ thanos }) => thanos);
  const names = new Set(specs.map(({ portName = "web" }) => String(portName)).filter(isPortName));
  const name = [...names].find((name) => !(hasThanos && name === GRPC)) ?? "web";
  // A pod that calls its port something else would drop out of the Service's endpoints.
  const targetPort = names.size === 1 && names.has(name) ? name : WEB_PORT;
  const labels = { ...settings.labels, "operated-prometheus": "true" };
  return {
    ...typeOf(Service),
    metadata: {
      ...generatedMetadata(prometheus, governingServiceName(prometheus.kind), labels),
      annotations: settings.annotations,
    },
    spec: {
      clusterIP: "None",
      selector: { "app.kubernetes.io/name": "prometheus" },
      ports: [
        { name, port: WEB_PORT, protocol: "TCP", targetPort },
        ...(hasThanos ? [{ name: GRPC, port: GRPC_PORT, protocol: "TCP", targetPort: GRPC }] : []),
      ],
    },
  };
}
