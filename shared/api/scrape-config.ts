import * as z from "zod";
import { byteSize, duration, flag, text } from "./fields.ts";
import { proxyFields, scheme } from "./http-client.ts";
import { credentialFields, honorFields, jobFields, params } from "./monitoring.ts";
import { relabelings } from "./relabeling.ts";
import { discoveryFields } from "./scrape-config-discovery.ts";
import { nameSchemeFields } from "./scraping.ts";

export const scrapeConfigSpec = z.strictObject({
  ...jobFields,
  ...credentialFields,
  ...honorFields,
  ...proxyFields,
  ...nameSchemeFields,
  ...discoveryFields,
  jobName: text,
  metricsPath: text,
  scheme,
  params,
  scrapeInterval: duration.optional(),
  scrapeTimeout: duration.optional(),
  bodySizeLimit: byteSize.optional(),
  enableCompression: flag,
  enableHTTP2: flag,
  relabelings,
  metricRelabelings: relabelings,
});
export type ScrapeConfigSpec = z.infer<typeof scrapeConfigSpec>;
