// Voyager's Certificate: names to keep a TLS Secret for, and how to prove to an ACME server that they are ours.
import * as z from "zod";
import { DOMAIN_OR_WILDCARD } from "./dns.ts";
import { flag, integer, text } from "./fields.ts";

const domain = z
  .string()
  .max(253)
  .regex(DOMAIN_OR_WILDCARD, "must be a lower-case domain such as example.com or *.example.com");

const objectName = z
  .string()
  .max(253)
  .regex(/^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/, "must be the name of an object");

const ingress = z.strictObject({
  /** Only its group counts. Without one, the Ingress is Voyager's. */
  apiVersion: z
    .string()
    .regex(
      /^(voyager\.appscode\.com|networking\.k8s\.io)\/v[a-z0-9]+$/,
      "must be voyager.appscode.com/v1 or networking.k8s.io/v1",
    )
    .optional(),
  kind: z.enum(["Ingress"]).optional(),
  name: objectName,
});

const challengeProvider = z
  .strictObject({
    http: z.strictObject({ ingress }).optional(),
    dns: z.strictObject({ provider: z.string().min(1), credentialSecretName: objectName.optional() }).optional(),
  })
  .refine(({ http, dns }) => !http !== !dns, "must have exactly one of http and dns");

export const certificateSpec = z
  .strictObject({
    domains: z.array(domain).min(1).max(100),
    acmeUserSecretName: objectName,
    challengeProvider,
    storage: z.strictObject({ secret: z.strictObject({ name: objectName.optional() }).optional() }).optional(),
    paused: flag,
    renewalBufferDays: z.int().min(1).default(15),
  })
  .refine(({ domains, challengeProvider }) => challengeProvider.dns || !domains.some((name) => name.startsWith("*")), {
    path: ["domains"],
    error: "a wildcard needs challengeProvider.dns",
  });
export type CertificateSpec = z.infer<typeof certificateSpec>;

/** A condition has no `status`: one that is present is true. */
const condition = z.strictObject({ type: z.string(), reason: text, message: text, lastUpdateTime: text });

export const certificateStatus = z.strictObject({
  observedGeneration: integer,
  lastIssuedCertificate: z
    .strictObject({
      serialNumber: text,
      notBefore: text,
      notAfter: text,
      certURL: text,
      certStableURL: text,
      accountRef: text,
    })
    .optional(),
  conditions: z.array(condition).optional(),
});
export type CertificateStatus = z.infer<typeof certificateStatus>;
