import { isDeepStrictEqual } from "node:util";
import { statusFieldsOf } from "../kube/managed-fields.ts";
import { type Condition, type CustomObject, conditionOf, describe, type JsonObject } from "../kube/objects.ts";
import type { Plan, Rejection, Verdict } from "./plan.ts";

const LONGEST_MESSAGE = 2000;
const MOST_NAMES = 10;

export const shorten = (text: string, length: number) =>
  text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;

export const timestamp = (now: Date) => now.toISOString().replace(/\.\d+Z$/, "Z");

/** The status that a plan asks for, or undefined if it says nothing about it. */
export function desiredStatus(subject: CustomObject, plan: Plan, type: string | undefined, now: Date) {
  const { conditions: others = [], ...fields } = plan.status ?? {};
  const own = type && plan.condition ? [{ type, ...withRejections(plan.condition, plan.rejected ?? []) }] : [];
  if (!plan.status && own.length === 0) return undefined;
  const conditions = [...own, ...others].map(({ type, status, reason = "", message = "" }): Condition => {
    const previous = conditionOf(subject, type);
    return {
      type,
      status,
      reason,
      message: shorten(message, LONGEST_MESSAGE),
      observedGeneration: subject.metadata.generation,
      lastTransitionTime: (previous?.status === status && previous.lastTransitionTime) || timestamp(now),
    };
  });
  return JSON.parse(JSON.stringify(conditions.length > 0 ? { ...fields, conditions } : fields)) as JsonObject & {
    conditions?: Condition[];
  };
}

/** Whether applying `status` under this manager would change nothing. */
export function hasStatus(subject: CustomObject, status: NonNullable<CustomObject["status"]>, manager: string) {
  const { conditions = [], ...fields } = status;
  const held = statusFieldsOf(subject, manager);
  const heldTypes = Object.keys(held["f:conditions"] ?? {}).filter((key) => key.startsWith("k:"));
  return (
    conditions.every((condition) => isDeepStrictEqual(conditionOf(subject, condition.type), condition)) &&
    Object.entries(fields).every(([name, value]) => isDeepStrictEqual(subject.status?.[name], value)) &&
    Object.keys(held).every((key) => key === "." || key.slice("f:".length) in status) &&
    heldTypes.length <= conditions.length
  );
}

function withRejections(verdict: Verdict, rejected: Rejection[]): Verdict {
  const names = [...new Set(rejected.map(({ object }) => describe(object)))];
  if (names.length === 0) return verdict;
  const counts = new Map<string, number>();
  for (const [kind = ""] of names.map((name) => name.split("/"))) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const byKind = [...counts].map(([kind, count]) => `${count} ${kind}`).join(", ");
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : "";
  const summary = `Rejected ${byKind}: ${names.slice(0, MOST_NAMES).join(", ")}${more}.`;
  return {
    status: verdict.status,
    reason: verdict.status === "True" ? "ResourcesRejected" : verdict.reason,
    message: [summary, verdict.message].filter(Boolean).join(" "),
  };
}

/** The counts by kind that a condition's message begins with. The CRD has no other place for them. */
export function rejectedCounts(condition: Condition | undefined): [kind: string, count: number][] {
  const list = /^Rejected ([^:]+):/.exec(condition?.message ?? "")?.[1] ?? "";
  return [...list.matchAll(/(\d+) (\w+)/g)].map(([, count, kind = ""]) => [kind, Number(count)]);
}
