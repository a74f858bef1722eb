// Operator Lifecycle Manager's Operator, which has no spec: its status lists the objects that carry its label.
import * as z from "zod";

const text = z.string().optional();
const time = z.string().meta({ format: "date-time" }).optional();

const condition = z.object({
  type: z.string(),
  status: z.string(),
  reason: text,
  message: text,
  lastUpdateTime: time,
  lastTransitionTime: time,
});

const reference = z.object({
  apiVersion: z.string(),
  kind: z.string(),
  namespace: text,
  name: z.string(),
  conditions: z.array(condition).optional(),
});

const labelSelector = z.object({
  matchExpressions: z.array(z.object({ key: z.string(), operator: z.string() })).optional(),
});

export const operatorSpec = z.object({});

export const operatorStatus = z.object({
  components: z.object({ labelSelector, refs: z.array(reference).optional() }).optional(),
});

export type ComponentCondition = z.infer<typeof condition>;
export type Reference = z.infer<typeof reference>;
export type OperatorStatus = z.infer<typeof operatorStatus>;
