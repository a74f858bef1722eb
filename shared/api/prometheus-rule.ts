import * as z from "zod";
import { duration, integer, intOrString, text, textMap } from "./fields.ts";

const rule = z.strictObject({
  record: text,
  alert: text,
  expr: intOrString,
  for: duration.optional(),
  keep_firing_for: duration.optional(),
  labels: textMap,
  annotations: textMap,
});
export type Rule = z.infer<typeof rule>;

const ruleGroup = z.strictObject({
  name: z.string().min(1, "cannot be empty"),
  interval: duration.optional(),
  query_offset: duration.optional(),
  limit: integer,
  labels: textMap,
  partial_response_strategy: z
    .string()
    .regex(/^([Aa][Bb][Oo][Rr][Tt]|[Ww][Aa][Rr][Nn])?$/, "must be abort or warn")
    .optional()
    .describe("Read by Thanos Ruler only, so it is left out of a Prometheus's rule files."),
  rules: z.array(rule).optional(),
});
export type RuleGroup = z.infer<typeof ruleGroup>;

export const prometheusRuleSpec = z.strictObject({ groups: z.array(ruleGroup).optional() });
