// How a server reaches another over HTTP: credentials, TLS and proxies.
import * as z from "zod";
import { flag, keyReference, secretOrConfigMap, text, textMap, texts } from "./fields.ts";

const tlsVersion = z.enum(["TLS10", "TLS11", "TLS12", "TLS13"]).optional();

export const scheme = z.enum(["http", "https", "HTTP", "HTTPS"]).optional();
export const httpUrl = z.string().regex(/^(http|https):\/\/.+$/, "must be an http:// or https:// URL");

/** TLS settings that name no file in the server's pod. */
export const safeTlsConfig = z.strictObject({
  ca: secretOrConfigMap.optional(),
  cert: secretOrConfigMap.optional(),
  keySecret: keyReference.optional(),
  serverName: text,
  insecureSkipVerify: flag,
  minVersion: tlsVersion,
  maxVersion: tlsVersion,
});
export const tlsConfig = safeTlsConfig.extend({ caFile: text, certFile: text, keyFile: text });

export const proxyFields = {
  proxyUrl: z
    .string()
    .regex(/^(http|https|socks5):\/\/.+$/, "must be an http://, https:// or socks5:// URL")
    .optional(),
  noProxy: text,
  proxyFromEnvironment: flag,
  proxyConnectHeader: z.record(z.string(), z.array(keyReference)).optional(),
};

export const basicAuth = z.strictObject({ username: keyReference.optional(), password: keyReference.optional() });

export const safeAuthorization = z.strictObject({ type: text, credentials: keyReference.optional() });
export const authorization = safeAuthorization.extend({ credentialsFile: text });

export const oauth2 = z.strictObject({
  clientId: secretOrConfigMap,
  clientSecret: keyReference,
  tokenUrl: httpUrl,
  scopes: texts,
  endpointParams: textMap,
  tlsConfig: safeTlsConfig.optional(),
  ...proxyFields,
});

export const sigv4 = z.strictObject({
  region: text,
  accessKey: keyReference.optional(),
  secretKey: keyReference.optional(),
  profile: text,
  roleArn: text,
  externalId: text,
  useFIPSSTSEndpoint: flag,
});
