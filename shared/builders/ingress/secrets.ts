// A Secret that HAProxy could not load would stop the next pod from starting, so it is refused beforehand.
import { createPrivateKey, X509Certificate } from "node:crypto";
import { createSecureContext } from "node:tls";
import type { Secret } from "../../kube/kinds.ts";
import { textIn } from "../secret-data.ts";

export const TLS_KEYS = ["tls.crt", "tls.key"];
export const STATS_KEYS = ["username", "password"];

export function tlsFault(secret: Secret | undefined): string | undefined {
  if (!secret) return "does not exist";
  const [cert = "", key = ""] = TLS_KEYS.map((name) => textIn(secret, name));
  try {
    createSecureContext({ cert, key });
    if (new X509Certificate(cert).checkPrivateKey(createPrivateKey(key))) return undefined;
  } catch {
    // The library's message is of no more use than ours, and might quote the key.
  }
  return "must have a certificate in tls.crt and its key in tls.key, in PEM form";
}

export function statsFault(secret: Secret | undefined): string | undefined {
  if (!secret) return "does not exist";
  const [username = "", password = ""] = STATS_KEYS.map((name) => textIn(secret, name));
  const isUsable = /^[^:\p{Cc}]+$/u.test(username) && /^\P{Cc}+$/u.test(password);
  return isUsable ? undefined : "must have a username without a colon and a password, each without a line break";
}
