import type { Version } from "../version.ts";

/** Which names a server takes: the classic alphabet, or any text. */
export type NameScheme = "legacy" | "utf8";

/** @param configured `spec.nameValidationScheme`, which only Prometheus 3 heeds */
export const nameScheme = (version: Version, configured?: string): NameScheme =>
  version.atLeast("3.0") && configured?.toLowerCase() !== "legacy" ? "utf8" : "legacy";

const LEGACY = { label: /^[a-zA-Z_][a-zA-Z0-9_]*$/, metric: /^[a-zA-Z_:][a-zA-Z0-9_:]*$/ };
const LONE_SURROGATE = /\p{Surrogate}/u;

const nameProblem =
  (kind: keyof typeof LEGACY) =>
  (name: string, scheme: NameScheme): string | undefined => {
    if (LEGACY[kind].test(name)) return undefined;
    if (name === "") return `a ${kind} name cannot be empty`;
    const refused = `${JSON.stringify(name)} is not a valid ${kind} name`;
    if (LONE_SURROGATE.test(name)) return `${refused}: it is not UTF-8`;
    if (scheme === "utf8") return undefined;
    return `${refused}: before Prometheus 3, or with legacy validation, it must match ${LEGACY[kind].source.slice(1, -1)}`;
  };

/** Why Prometheus would refuse a label name; undefined if it would not. */
export const labelNameProblem = nameProblem("label");
export const metricNameProblem = nameProblem("metric");

export const isLabelName = (name: string, scheme: NameScheme) => labelNameProblem(name, scheme) === undefined;
