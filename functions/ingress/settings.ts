import * as z from "zod";
import { DNS_LABEL } from "../../shared/api/dns.ts";
import { toggle } from "../../shared/runtime/settings.ts";

const gate = (meaning: string) => toggle.default(false).describe(meaning);

export const ingressSettings = z.object({
  ingressClass: z
    .string()
    .regex(DNS_LABEL, "must be a name such as voyager")
    .default("voyager")
    .describe("the class of the standard Ingresses to handle"),
  ingressHaproxyImage: z.string().default("haproxy:2.6").describe("the image of each Ingress's HAProxy"),
  ingressRawRules: gate("let Ingresses have backendRules and frontendRules"),
  ingressCrossNamespace: gate("let Ingresses have backends and ServiceMonitors in other namespaces"),
  ingressHostPort: gate("let Ingresses run on the host's network"),
  ingressExternalName: gate("let Ingresses have ExternalName Services as backends"),
});
export type IngressSettings = z.infer<typeof ingressSettings>;
