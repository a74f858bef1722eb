import type { PrometheusSpec } from "../../api/prometheus.ts";
import type { Pod } from "../../kube/kinds.ts";
import { type Gate, Version } from "../version.ts";

const VERSION_LABEL = "app.kubernetes.io/version";

/** The version that a pod runs, if its label can be believed: one below `oldest` is not the server's. */
export function podVersion(
  pod: Pod,
  spec: Pick<PrometheusSpec, "podMetadata">,
  oldest: Gate = "2.0",
): Version | undefined {
  const label = pod.metadata.labels?.[VERSION_LABEL];
  // The user's own pod labels replace ours, and then it may be the version of anything.
  const version =
    label === spec.podMetadata?.labels?.[VERSION_LABEL] ? undefined : Version.parse(label?.replace("_", "+") ?? "");
  return version?.atLeast(oldest) ? version : undefined;
}
