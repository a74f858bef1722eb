// What ServiceMonitors, PodMonitors, Probes and ScrapeConfigs have in common.
import * as z from "zod";
import { byteSize, count, duration, flag, intOrString, keyReference, labelSelector, text, texts } from "./fields.ts";
import { basicAuth, oauth2, proxyFields, safeAuthorization, safeTlsConfig, scheme } from "./http-client.ts";
import { relabelings } from "./relabeling.ts";
import { attachMetadata, histogramFields, limitFields, scrapeProtocol } from "./scraping.ts";

export const namespaceSelector = z.strictObject({ any: flag, matchNames: texts }).optional();
export type NamespaceSelector = z.infer<typeof namespaceSelector>;

export const params = z.record(z.string(), z.array(z.string())).optional();

/** Apply to every job of the object. */
export const jobFields = {
  ...limitFields,
  ...histogramFields,
  scrapeClass: text,
  scrapeProtocols: z.array(scrapeProtocol).optional(),
  fallbackScrapeProtocol: scrapeProtocol.optional(),
  nativeHistogramBucketLimit: count,
  nativeHistogramMinBucketFactor: intOrString.optional(),
};

export const credentialFields = {
  authorization: safeAuthorization.optional(),
  basicAuth: basicAuth.optional(),
  oauth2: oauth2.optional(),
  tlsConfig: safeTlsConfig.optional(),
};

/** How one endpoint, or a prober, is scraped. */
export const requestFields = {
  ...credentialFields,
  bearerTokenSecret: keyReference.optional(),
  enableHttp2: flag,
  followRedirects: flag,
  interval: duration.optional(),
  scrapeTimeout: duration.optional(),
  metricRelabelings: relabelings,
};

export const honorFields = { honorLabels: flag, honorTimestamps: flag, trackTimestampsStaleness: flag };

export const endpointFields = {
  ...requestFields,
  ...honorFields,
  ...proxyFields,
  port: text,
  targetPort: intOrString.optional(),
  path: text,
  scheme,
  params,
  filterRunning: flag,
  relabelings,
};

/** How a ServiceMonitor or PodMonitor finds and labels its targets. */
export const selectingFields = {
  selector: labelSelector,
  selectorMechanism: z.enum(["RelabelConfig", "RoleSelector"]).optional(),
  namespaceSelector,
  attachMetadata,
  jobLabel: text,
  podTargetLabels: texts,
  bodySizeLimit: byteSize.optional(),
};
