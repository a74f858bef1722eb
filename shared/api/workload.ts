// The fields of every resource that runs as a StatefulSet.
import type * as k8s from "@kubernetes/client-node";
import * as z from "zod";
import type { Wire } from "../kube/kinds.ts";
import { count, embedded, flag, intOrString, keyReference, secretOrConfigMap, text, textMap, texts } from "./fields.ts";
import { claimTemplate, labels, resources, tolerations } from "./pod-fields.ts";

const many = <T extends object>() => z.array(embedded<Wire<T> & object>()).optional();
const one = <T extends object>() => embedded<Wire<T> & object>().optional();
const claimPolicy = z.enum(["Retain", "Delete"]).optional();

export const volumeMounts = many<k8s.V1VolumeMount>();
export const additionalArgs = z.array(z.strictObject({ name: z.string().min(1), value: text })).optional();

export const imageFields = { version: text, image: text, baseImage: text, tag: text, sha: text };

export const logFields = {
  logLevel: z.enum(["", "debug", "info", "warn", "error"]).optional(),
  logFormat: z.enum(["", "logfmt", "json"]).optional(),
};

export const webTlsConfig = z.strictObject({
  cert: secretOrConfigMap.optional(),
  certFile: text,
  keySecret: keyReference.optional(),
  keyFile: text,
  client_ca: secretOrConfigMap.optional(),
  clientCAFile: text,
  clientAuthType: text,
  minVersion: text,
  maxVersion: text,
  cipherSuites: texts,
  preferServerCipherSuites: flag,
  curvePreferences: texts,
});

const webHeaders = z.strictObject({
  contentSecurityPolicy: text,
  strictTransportSecurity: text,
  xContentTypeOptions: z.enum(["", "NoSniff"]).optional(),
  xFrameOptions: z.enum(["", "Deny", "SameOrigin"]).optional(),
  xXSSProtection: text,
});

export const webFields = {
  tlsConfig: webTlsConfig.optional(),
  httpConfig: z.strictObject({ http2: flag, headers: webHeaders.optional() }).optional(),
};

const storage = z.strictObject({
  disableMountSubPath: flag,
  emptyDir: one<k8s.V1EmptyDirVolumeSource>(),
  ephemeral: one<k8s.V1EphemeralVolumeSource>(),
  volumeClaimTemplate: claimTemplate,
});

export const workloadFields = {
  ...imageFields,
  ...logFields,
  paused: flag,
  replicas: z.int().optional(),
  minReadySeconds: count,
  podManagementPolicy: z.enum(["OrderedReady", "Parallel"]).optional(),
  updateStrategy: z
    .strictObject({
      type: z.enum(["OnDelete", "RollingUpdate"]),
      rollingUpdate: z.strictObject({ maxUnavailable: intOrString.optional() }).optional(),
    })
    .optional(),
  serviceName: text,
  storage: storage.optional(),
  persistentVolumeClaimRetentionPolicy: z
    .strictObject({ whenDeleted: claimPolicy, whenScaled: claimPolicy })
    .optional(),

  externalUrl: text,
  routePrefix: text,
  portName: z.string().default("web"),
  listenLocal: flag,
  enableFeatures: texts,
  additionalArgs,
  secrets: texts,
  configMaps: texts,

  podMetadata: z.strictObject({ name: text, labels, annotations: textMap }).optional(),
  imagePullPolicy: z.enum(["", "Always", "Never", "IfNotPresent"]).optional(),
  imagePullSecrets: many<k8s.V1LocalObjectReference>(),
  resources,
  containers: many<k8s.V1Container>(),
  initContainers: many<k8s.V1Container>(),
  volumes: many<k8s.V1Volume>(),
  volumeMounts,
  securityContext: one<k8s.V1PodSecurityContext>(),
  serviceAccountName: text,
  automountServiceAccountToken: flag,
  enableServiceLinks: flag,
  terminationGracePeriodSeconds: count,
  nodeSelector: labels,
  affinity: one<k8s.V1Affinity>(),
  tolerations,
  topologySpreadConstraints: many<k8s.V1TopologySpreadConstraint & { additionalLabelSelectors?: string }>(),
  priorityClassName: text,
  schedulerName: text,
  hostNetwork: flag,
  hostUsers: flag,
  hostAliases: many<k8s.V1HostAlias>(),
  dnsPolicy: z.enum(["ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"]).optional(),
  dnsConfig: one<k8s.V1PodDNSConfig>(),
};

type Parsed<Fields extends z.ZodRawShape> = z.infer<z.ZodObject<Fields, z.core.$strict>>;

export type WebTlsConfig = z.infer<typeof webTlsConfig>;
export type WebSettings = Parsed<typeof webFields>;
export type ImageFields = Parsed<typeof imageFields>;
export type WorkloadSpec = Parsed<typeof workloadFields>;
