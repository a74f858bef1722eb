// An Alertmanager's `spec.alertmanagerConfiguration`: a base config that is made of resources instead of a Secret.
import * as z from "zod";
import { duration, flag, keyReference, secretOrConfigMap, text } from "./fields.ts";
import { basicAuth, httpUrl, oauth2, proxyFields, safeAuthorization, safeTlsConfig } from "./http-client.ts";

export const secretKey = keyReference.optional();

/** How a notification is sent over HTTP. */
export const notifierHttpConfig = z.strictObject({
  authorization: safeAuthorization.optional(),
  basicAuth: basicAuth.optional(),
  bearerTokenSecret: secretKey,
  oauth2: oauth2.optional(),
  tlsConfig: safeTlsConfig.optional(),
  enableHttp2: flag,
  followRedirects: flag,
  ...proxyFields,
});

/** What the global SMTP settings and an e-mail receiver have in common. */
export const smtpFields = {
  from: text,
  hello: text,
  authUsername: text,
  authPassword: secretKey,
  authSecret: secretKey,
  authIdentity: text,
  requireTLS: flag,
  forceImplicitTLS: flag,
  tlsConfig: safeTlsConfig.optional(),
};

const api = z.strictObject({ apiURL: httpUrl.optional() });
const hostPort = z.strictObject({ host: z.string().min(1), port: z.string().min(1) });

const global = z.strictObject({
  resolveTimeout: duration.optional(),
  httpConfig: notifierHttpConfig.optional(),
  smtp: z.strictObject({ ...smtpFields, smartHost: hostPort.optional() }).optional(),
  slackApiUrl: secretKey,
  opsGenieApiUrl: secretKey,
  opsGenieApiKey: secretKey,
  pagerdutyUrl: httpUrl.optional(),
  jira: api.optional(),
  mattermost: z.strictObject({ webhookURL: secretKey }).optional(),
  rocketChat: api.extend({ token: secretKey, tokenID: secretKey }).optional(),
  telegram: api.optional(),
  victorops: api.extend({ apiKey: secretKey }).optional(),
  webex: api.optional(),
  wechat: api.extend({ apiSecret: secretKey, apiCorpID: text }).optional(),
});

export const alertmanagerConfiguration = z.strictObject({
  name: z.string().min(1).optional(),
  global: global.optional(),
  templates: z.array(secretOrConfigMap).optional(),
});
export type AlertmanagerConfiguration = z.infer<typeof alertmanagerConfiguration>;
