import { X509Certificate } from "node:crypto";
import { Certificate } from "../../shared/api/voyager-kinds.ts";
import { encoded } from "../../shared/builders/secret-data.ts";
import { typeOf } from "../../shared/kube/objects.ts";

export const secret = (name, texts) => ({ apiVersion: "v1", kind: "Secret", metadata: { name }, data: encoded(texts) });

export const account = (more = {}) => secret("account", { ACME_EMAIL: "sre@example.com", ...more });

export const certificate = (name, domains, spec = {}) => ({
  ...typeOf(Certificate),
  metadata: { name },
  spec: { domains, acmeUserSecretName: "account", challengeProvider: { dns: { provider: "test" } }, ...spec },
});

export const chainIn = ({ data }) =>
  atob(data["tls.crt"])
    .match(/-----BEGIN[^-]+-----[^-]+-----END[^-]+-----/g)
    .map((pem) => new X509Certificate(pem));

export const verifies = (chain, root) =>
  chain.every((cert, index) => cert.verify((chain[index + 1] ?? new X509Certificate(root)).publicKey));

export const conditionsOf = ({ status }) =>
  Object.fromEntries((status?.conditions ?? []).map((condition) => [condition.type, condition]));
