import { isAgent } from "../../../api/kinds.ts";
import { parseScraper } from "../../../api/prometheus-agent.ts";
import type { CustomObject, JsonObject } from "../../../kube/objects.ts";
import type { Blueprint } from "../blueprint.ts";
import { setName } from "../identity.ts";
import { governingService, type ServiceShape } from "../service.ts";
import { GRPC_PORT, WEB_PORT } from "./paths.ts";
import { prometheusSets } from "./sets.ts";
import { retainedFor, shardIndexes } from "./shards.ts";

const GRPC = { name: "grpc", port: GRPC_PORT, protocol: "TCP", targetPort: "grpc" };

const serviceShape = (specs: JsonObject[]): ServiceShape => ({
  label: "operated-prometheus",
  webPort: WEB_PORT,
  otherPorts: specs.some(({ thanos }) => thanos) ? [GRPC] : [],
});

/** Of a Prometheus or a PrometheusAgent. */
export function blueprint(object: CustomObject): Blueprint {
  const workload = parseScraper(object);
  return {
    workload,
    setNames: shardIndexes(workload.spec).map((shard) => setName(workload, shard)),
    mountsRules: !isAgent(workload),
    retainedMs: retainedFor(workload.spec),
    sets: (surroundings) => prometheusSets(workload, surroundings),
    service: (specs, settings) => governingService(workload, specs, serviceShape(specs), settings),
  };
}
