import * as z from "zod";
import { text, texts } from "./fields.ts";
import { tlsConfig } from "./http-client.ts";
import { endpointFields, jobFields, selectingFields } from "./monitoring.ts";
import { serviceDiscoveryRole } from "./scraping.ts";

const endpoint = z.strictObject({ ...endpointFields, bearerTokenFile: text, tlsConfig: tlsConfig.optional() });

export const serviceMonitorSpec = z.strictObject({
  ...jobFields,
  ...selectingFields,
  endpoints: z.array(endpoint),
  serviceDiscoveryRole,
  targetLabels: texts,
});
export type ServiceMonitorSpec = z.infer<typeof serviceMonitorSpec>;
