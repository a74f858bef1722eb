import * as z from "zod";
import type { CustomObject } from "../kube/objects.ts";
import { alertmanagerConfiguration } from "./alertmanager-global.ts";
import { byteSize, count, flag, labelSelector, text, texts } from "./fields.ts";
import { safeTlsConfig } from "./http-client.ts";
import { webFields, webTlsConfig, workloadFields } from "./workload.ts";

/** Alertmanager's flags take Go's durations, which have no days. */
const goDuration = z
  .string()
  .regex(
    /^(0|(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$/,
    "must be a duration such as 30s or 120h, with no days or weeks",
  );

const configFields = {
  configSecret: text,
  alertmanagerConfiguration: alertmanagerConfiguration.optional(),
  alertmanagerConfigSelector: labelSelector.optional(),
  alertmanagerConfigNamespaceSelector: labelSelector.optional(),
  alertmanagerConfigMatcherStrategy: z
    .strictObject({
      type: z.enum(["OnNamespace", "OnNamespaceExceptForAlertmanagerNamespace", "None"]).default("OnNamespace"),
    })
    .optional(),
};

const gossipFields = {
  forceEnableClusterMode: flag,
  additionalPeers: texts,
  clusterAdvertiseAddress: text,
  clusterLabel: text,
  clusterGossipInterval: goDuration.optional(),
  clusterPushpullInterval: goDuration.optional(),
  clusterPeerTimeout: goDuration.optional(),
  clusterTLS: z.strictObject({ server: webTlsConfig, client: safeTlsConfig }).optional(),
};

export const alertmanagerSpec = z.strictObject({
  ...workloadFields,
  ...configFields,
  ...gossipFields,
  retention: goDuration.default("120h"),
  limits: z.strictObject({ maxSilences: count, maxPerSilenceBytes: byteSize.optional() }).optional(),
  web: z.strictObject({ ...webFields, getConcurrency: count, timeout: count }).optional(),
});
export type AlertmanagerSpec = z.infer<typeof alertmanagerSpec>;
export type ParsedAlertmanager = CustomObject<AlertmanagerSpec>;
