import type { Verdict } from "../../shared/runtime/plan.ts";

const WORST_FIRST = ["False", "Degraded", "Unknown", "True"] as const;

/** The worst status, with the reasons and messages of all that share it. Reasons are joined as upstream joins them. */
export function worstOf(verdicts: Verdict[]): Verdict {
  const status = WORST_FIRST.find((candidate) => verdicts.some(({ status }) => status === candidate)) ?? "True";
  const worst = verdicts.filter((verdict) => verdict.status === status);
  const distinct = (field: "reason" | "message") => [...new Set(worst.flatMap((verdict) => verdict[field] || []))];
  return { status, reason: distinct("reason").sort().join("And"), message: distinct("message").join(" ") };
}
