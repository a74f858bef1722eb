import type { Secret } from "../kube/kinds.ts";

export const encoded = (files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([key, text]) => [key, Buffer.from(text).toString("base64")]));

/** Empty if there is no such Secret or key. */
export const textIn = (secret: Secret | undefined, key: string) =>
  Buffer.from(secret?.data?.[key] ?? "", "base64").toString();
