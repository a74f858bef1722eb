import type { Gate, Version } from "../version.ts";
import type { NameScheme } from "./label-names.ts";

/** All that decides which rules one Prometheus server can read. */
export interface Dialect {
  version: Version;
  /** The values of `--enable-feature`. */
  features: readonly string[];
  names: NameScheme;
}

/** Which servers have a piece of syntax. `{}` means all. */
export interface Availability {
  since?: Gate;
  removed?: Gate;
  /** The feature flag that it needs, up to the version in `stable`. */
  feature?: string;
  stable?: Gate;
}

/** What the server lacks, worded to follow the name of the thing; undefined if it lacks nothing. */
export function lacking(
  { since, removed, feature, stable }: Availability,
  { version, features }: Pick<Dialect, "version" | "features">,
): string | undefined {
  if (since && !version.atLeast(since)) return `needs Prometheus ${since} or later, not ${version.text}`;
  if (removed && version.atLeast(removed)) return `was removed in Prometheus ${removed}`;
  if (!feature || features.includes(feature) || (stable && version.atLeast(stable))) return undefined;
  return `needs ${feature} in the Prometheus's spec.enableFeatures`;
}
