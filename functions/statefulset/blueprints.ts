import type { Blueprint } from "../../shared/builders/workload/blueprint.ts";
import type { CustomObject } from "../../shared/kube/objects.ts";

const scrapers = () => import("../../shared/builders/workload/prometheus/blueprint.ts");

/** Loaded on demand, so that a cold start builds only the schema that it needs. */
const BUILDERS: Record<string, typeof scrapers> = {
  Prometheus: scrapers,
  PrometheusAgent: scrapers,
  Alertmanager: () => import("../../shared/builders/workload/alertmanager/blueprint.ts"),
};

/** Throws `Invalid` for a spec that its schema refuses. */
export async function blueprintOf(workload: CustomObject): Promise<Blueprint> {
  const load = BUILDERS[workload.kind];
  if (!load) throw new Error(`${workload.kind} is not a workload kind`);
  return (await load()).blueprint(workload);
}
