import { createHash } from "node:crypto";
import { dump } from "js-yaml";
import type { Secret } from "../../kube/kinds.ts";

/** Every string is quoted, because Go's YAML reader takes more bare words for numbers than ours does. */
export const asYaml = (value: unknown) =>
  dump(value, { forceQuotes: true, quotingType: '"', lineWidth: -1, noRefs: true, skipInvalid: true });

export const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

export const encoded = (files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([key, text]) => [key, Buffer.from(text).toString("base64")]));

/** Empty if there is no such Secret or key. */
export const textIn = (secret: Secret | undefined, key: string) =>
  Buffer.from(secret?.data?.[key] ?? "", "base64").toString();
