import * as z from "zod";
import { labelSelector, text, textMap, texts } from "./fields.ts";
import { proxyFields, scheme } from "./http-client.ts";
import { jobFields, namespaceSelector, requestFields } from "./monitoring.ts";
import { relabelings } from "./relabeling.ts";

const prober = z.strictObject({ url: z.string(), scheme, path: z.string().default("/probe"), ...proxyFields });

const targets = z.strictObject({
  staticConfig: z.strictObject({ static: texts, labels: textMap, relabelingConfigs: relabelings }).optional(),
  ingress: z
    .strictObject({ selector: labelSelector.optional(), namespaceSelector, relabelingConfigs: relabelings })
    .optional(),
});

export const probeSpec = z.strictObject({
  ...jobFields,
  ...requestFields,
  jobName: text,
  module: text,
  params: z.array(z.strictObject({ name: z.string().min(1), values: texts })).optional(),
  prober: prober.optional(),
  targets: targets.optional(),
});
export type ProbeSpec = z.infer<typeof probeSpec>;
