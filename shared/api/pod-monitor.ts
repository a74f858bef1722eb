import * as z from "zod";
import { endpointFields, jobFields, selectingFields } from "./monitoring.ts";

const endpoint = z.strictObject({ ...endpointFields, portNumber: z.int().min(1).max(65535).optional() });

export const podMonitorSpec = z.strictObject({
  ...jobFields,
  ...selectingFields,
  podMetricsEndpoints: z.array(endpoint).optional(),
});
export type PodMonitorSpec = z.infer<typeof podMonitorSpec>;
