import * as z from "zod";
import type { JsonObject } from "../kube/objects.ts";
import { receiver } from "./alertmanager-config-receivers.ts";
import { duration, embedded, flag, text, texts } from "./fields.ts";

const matcher = z.strictObject({
  name: z.string().min(1),
  value: text,
  matchType: z.enum(["!=", "=", "=~", "!~"]).optional(),
  /** Deprecated, and heeded only without `matchType`. */
  regex: flag,
});
export type Matcher = z.infer<typeof matcher>;

const matchers = z.array(matcher).optional();

export const route = z.strictObject({
  receiver: text,
  matchers,
  continue: flag,
  groupBy: texts,
  groupWait: duration.optional(),
  groupInterval: duration.optional(),
  repeatInterval: duration.optional(),
  muteTimeIntervals: texts,
  activeTimeIntervals: texts,
  /** A CRD's schema cannot refer to itself, so each is parsed as a route when its turn comes. */
  routes: z.array(embedded<JsonObject>()).optional(),
});
export type Route = z.infer<typeof route>;

const day = z.int().min(-31).max(31).optional();
const timeOfDay = z
  .string()
  .regex(/^(([01][0-9]|2[0-3]):[0-5][0-9]|24:00)$/, "must be a time such as 09:30")
  .optional();

const timeInterval = z.strictObject({
  times: z.array(z.strictObject({ startTime: timeOfDay, endTime: timeOfDay })).optional(),
  weekdays: texts,
  daysOfMonth: z.array(z.strictObject({ start: day, end: day })).optional(),
  months: texts,
  years: texts,
});

export const alertmanagerConfigSpec = z.strictObject({
  route: route.optional(),
  receivers: z.array(receiver).optional(),
  inhibitRules: z.array(z.strictObject({ sourceMatch: matchers, targetMatch: matchers, equal: texts })).optional(),
  muteTimeIntervals: z
    .array(z.strictObject({ name: z.string().min(1), timeIntervals: z.array(timeInterval).optional() }))
    .optional(),
});
