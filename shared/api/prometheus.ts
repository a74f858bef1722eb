import * as z from "zod";
import type { CustomObject } from "../kube/objects.ts";
import {
  byteSize,
  count,
  duration,
  flag,
  integer,
  intOrString,
  keyReference,
  labelSelector,
  text,
  textMap,
  texts,
} from "./fields.ts";
import { authorization, tlsConfig } from "./http-client.ts";
import { resources } from "./pod-fields.ts";
import { relabelings } from "./relabeling.ts";
import {
  alertmanagerEndpoint,
  apiserverConfig,
  messageVersion,
  remoteRead,
  remoteWrite,
  tracingConfig,
} from "./remote.ts";
import {
  attachMetadata,
  histogramFields,
  limitFields,
  nameSchemeFields,
  scrapeProtocol,
  serviceDiscoveryRole,
} from "./scraping.ts";
import { additionalArgs, imageFields, logFields, volumeMounts, webFields, workloadFields } from "./workload.ts";

const selector = labelSelector.optional();

const scrapeClass = z.strictObject({
  name: z.string().min(1),
  default: flag,
  tlsConfig: tlsConfig.optional(),
  authorization: authorization.optional(),
  attachMetadata,
  fallbackScrapeProtocol: scrapeProtocol.optional(),
  relabelings,
  metricRelabelings: relabelings,
});

const exclusion = z.strictObject({
  group: z.enum(["monitoring.coreos.com"]).default("monitoring.coreos.com"),
  resource: z.enum(["prometheusrules", "servicemonitors", "podmonitors", "probes", "scrapeconfigs"]),
  namespace: z.string().min(1),
  name: text,
});

const scrapingFields = {
  serviceMonitorSelector: selector,
  serviceMonitorNamespaceSelector: selector,
  podMonitorSelector: selector,
  podMonitorNamespaceSelector: selector,
  probeSelector: selector,
  probeNamespaceSelector: selector,
  scrapeConfigSelector: selector,
  scrapeConfigNamespaceSelector: selector,
  additionalScrapeConfigs: keyReference.optional(),

  scrapeInterval: duration.default("30s"),
  scrapeTimeout: duration.optional(),
  scrapeProtocols: z.array(scrapeProtocol).optional(),
  scrapeClasses: z.array(scrapeClass).optional(),
  scrapeFailureLogFile: text,
  serviceDiscoveryRole,
  apiserverConfig: apiserverConfig.optional(),
  podTargetLabels: texts,
  bodySizeLimit: byteSize.optional(),
  ...limitFields,
  ...histogramFields,
  ...nameSchemeFields,
};

const enforcementFields = {
  enforcedNamespaceLabel: text,
  excludedFromEnforcement: z.array(exclusion).optional(),
  enforcedSampleLimit: count,
  enforcedTargetLimit: count,
  enforcedLabelLimit: count,
  enforcedLabelNameLengthLimit: count,
  enforcedLabelValueLengthLimit: count,
  enforcedKeepDroppedTargets: count,
  enforcedBodySizeLimit: byteSize.optional(),
  overrideHonorLabels: flag,
  overrideHonorTimestamps: flag,
  ignoreNamespaceSelectors: flag,
  arbitraryFSAccessThroughSMs: z.strictObject({ deny: flag }).optional(),
};

const otlp = z.strictObject({
  promoteAllResourceAttributes: flag,
  promoteResourceAttributes: texts,
  ignoreResourceAttributes: texts,
  translationStrategy: z
    .enum([
      "NoUTF8EscapingWithSuffixes",
      "UnderscoreEscapingWithSuffixes",
      "NoTranslation",
      "UnderscoreEscapingWithoutSuffixes",
    ])
    .optional(),
  keepIdentifyingResourceAttributes: flag,
  convertHistogramsToNHCB: flag,
  promoteScopeMetadata: flag,
  labelNameUnderscoreSanitization: flag,
  labelNamePreserveMultipleUnderscores: flag,
});

const tsdb = z.strictObject({
  outOfOrderTimeWindow: duration.optional(),
  staleSeriesCompactionThreshold: intOrString.optional(),
  chunkEncoding: z.strictObject({ floats: z.enum(["Xor", "Xor2"]).optional() }).optional(),
});

const shardingStrategy = z.strictObject({
  mode: z.enum(["Address", "Topology"]).optional(),
  topology: z.strictObject({ externalLabelName: text, values: texts }).optional(),
});

const thanos = z.strictObject({
  ...imageFields,
  ...logFields,
  resources,
  volumeMounts,
  additionalArgs,
  objectStorageConfig: keyReference.optional(),
  objectStorageConfigFile: text,
  tracingConfig: keyReference.optional(),
  tracingConfigFile: text,
  listenLocal: flag,
  grpcListenLocal: flag,
  httpListenLocal: flag,
  grpcServerTlsConfig: tlsConfig.extend({ cipherSuites: texts, curves: texts }).optional(),
  minTime: text,
  blockSize: duration.default("2h"),
  readyTimeout: duration.optional(),
  getConfigInterval: duration.optional(),
  getConfigTimeout: duration.optional(),
});

/** What a server has whether or not it stores, queries and alerts. */
export const scraperFields = {
  ...workloadFields,
  ...scrapingFields,
  ...enforcementFields,
  shards: z.int().default(1),
  shardingStrategy: shardingStrategy.optional(),
  externalLabels: textMap,
  prometheusExternalLabelName: text,
  replicaExternalLabelName: text,
  remoteWrite: z.array(remoteWrite).optional(),
  enableRemoteWriteReceiver: flag,
  remoteWriteReceiverMessageVersions: z.array(messageVersion).optional(),
  enableOTLPReceiver: flag,
  otlp: otlp.optional(),
  tracingConfig: tracingConfig.optional(),
  tsdb: tsdb.optional(),
  walCompression: flag,
  runtime: z.strictObject({ goGC: z.int().min(-1).optional() }).optional(),
  web: z.strictObject({ ...webFields, pageTitle: text, maxConnections: count }).optional(),
  reloadStrategy: z.enum(["HTTP", "ProcessSignal"]).optional(),
  maximumStartupDurationSeconds: z.int().min(60).optional(),
};

const storageFields = {
  retention: duration.optional(),
  retentionSize: byteSize.optional(),
  shardRetentionPolicy: z
    .strictObject({
      whenScaled: z.enum(["Retain", "Delete"]).optional(),
      retain: z.strictObject({ retentionPeriod: duration }).optional(),
    })
    .optional(),
  disableCompaction: flag,
  allowOverlappingBlocks: flag,
  exemplars: z.strictObject({ maxSize: integer }).optional(),
  enableAdminAPI: flag,
  thanos: thanos.optional(),
  remoteRead: z.array(remoteRead).optional(),
  query: z
    .strictObject({
      lookbackDelta: text,
      maxConcurrency: z.int().min(1).optional(),
      maxSamples: integer,
      timeout: duration.optional(),
    })
    .optional(),
  queryLogFile: text,
};

const alertTimings = z.strictObject({ forOutageTolerance: text, forGracePeriod: text, resendDelay: text });

const ruleFields = {
  ruleSelector: selector,
  ruleNamespaceSelector: selector,
  evaluationInterval: duration.default("30s"),
  ruleQueryOffset: duration.optional(),
  rules: z.strictObject({ alert: alertTimings.optional() }).optional(),
  prometheusRulesExcludedFromEnforce: z
    .array(z.strictObject({ ruleNamespace: z.string(), ruleName: z.string() }))
    .optional(),
  alerting: z.strictObject({ alertmanagers: z.array(alertmanagerEndpoint) }).optional(),
  additionalAlertManagerConfigs: keyReference.optional(),
  additionalAlertRelabelConfigs: keyReference.optional(),
};

export const prometheusSpec = z.strictObject({ ...scraperFields, ...storageFields, ...ruleFields });
/** An agent's spec fits it too: the one field that it lacks and that has a default is optional here. */
export type PrometheusSpec = Omit<z.infer<typeof prometheusSpec>, "evaluationInterval"> & {
  evaluationInterval?: string;
};
export type ParsedPrometheus = CustomObject<PrometheusSpec>;
