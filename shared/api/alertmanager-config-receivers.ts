// The receivers of an AlertmanagerConfig. Most strings are Go templates, so their form is checked by the builders.
import * as z from "zod";
import { notifierHttpConfig, secretKey, smtpFields } from "./alertmanager-global.ts";
import { count, duration, flag, integer, keyReference, text, textMap, texts } from "./fields.ts";
import { httpUrl, sigv4 } from "./http-client.ts";

const filled = z.string().min(1);
const apiUrl = httpUrl.optional();
const timeout = duration.optional();

const list = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.strictObject(shape)).optional();
const strings = (names: string) => Object.fromEntries(names.split(" ").map((name) => [name, text]));

const pairs = list({ key: filled, value: z.string() });
const httpConfig = notifierHttpConfig.extend({ proxyURL: text }).optional();
const overHttp = (shape: z.ZodRawShape) => list({ sendResolved: flag, httpConfig, ...shape });

const slackAction = {
  ...strings("name style url value"),
  type: filled,
  text: filled,
  confirm: z.strictObject({ text: filled, ...strings("title okText dismissText") }).optional(),
};

export const receiver = z.strictObject({
  name: filled,
  discordConfigs: overHttp({ apiURL: keyReference, avatarURL: apiUrl, ...strings("title message content username") }),
  emailConfigs: list({
    ...smtpFields,
    ...strings("to smarthost html text"),
    sendResolved: flag,
    headers: pairs,
    threading: z.strictObject({ threadByDate: z.enum(["Daily", "None"]) }).optional(),
  }),
  msteamsConfigs: overHttp({ webhookUrl: keyReference, ...strings("title summary text") }),
  msteamsv2Configs: overHttp({ webhookURL: secretKey, ...strings("title text") }),
  opsgenieConfigs: overHttp({
    ...strings("message description source tags note priority entity actions"),
    apiKey: secretKey,
    apiURL: apiUrl,
    details: pairs,
    updateAlerts: flag,
    responders: list({
      ...strings("id name username"),
      type: z.enum(["team", "teams", "user", "escalation", "schedule"]),
    }),
  }),
  pagerdutyConfigs: overHttp({
    ...strings("client clientURL description severity class group component source"),
    routingKey: secretKey,
    serviceKey: secretKey,
    url: apiUrl,
    details: pairs,
    pagerDutyImageConfigs: list(strings("src href alt")),
    pagerDutyLinkConfigs: list(strings("href alt")),
    timeout,
  }),
  pushoverConfigs: overHttp({
    ...strings("title message url urlTitle device sound priority tokenFile userKeyFile"),
    token: secretKey,
    userKey: secretKey,
    retry: timeout,
    expire: timeout,
    ttl: timeout,
    html: flag,
    monospace: flag,
  }),
  rocketchatConfigs: overHttp({
    ...strings("channel color emoji iconURL text title titleLink imageURL thumbURL"),
    apiURL: apiUrl,
    token: keyReference,
    tokenID: keyReference,
    fields: list({ ...strings("title value"), short: flag }),
    actions: list(strings("text url msg")),
    shortFields: flag,
    linkNames: flag,
  }),
  slackConfigs: overHttp({
    ...strings("channel username color title titleLink pretext text messageText footer fallback callbackId"),
    ...strings("iconEmoji iconURL imageURL thumbURL"),
    apiURL: secretKey,
    fields: list({ title: filled, value: filled, short: flag }),
    actions: list(slackAction),
    mrkdwnIn: texts,
    shortFields: flag,
    linkNames: flag,
    updateMessage: flag,
    timeout,
  }),
  snsConfigs: overHttp({
    ...strings("apiURL topicARN targetARN phoneNumber subject message"),
    sigv4: sigv4.optional(),
    attributes: textMap,
    useAWSHTTPClient: flag,
  }),
  telegramConfigs: overHttp({
    ...strings("botTokenFile message"),
    apiURL: apiUrl,
    botToken: secretKey,
    chatID: z.int(),
    messageThreadID: integer,
    disableNotifications: flag,
    parseMode: z.enum(["MarkdownV2", "Markdown", "HTML"]).optional(),
  }),
  victoropsConfigs: overHttp({
    ...strings("messageType entityDisplayName stateMessage monitoringTool"),
    apiKey: secretKey,
    apiUrl,
    routingKey: filled,
    customFields: pairs,
  }),
  webexConfigs: overHttp({ apiURL: apiUrl, roomID: filled, message: text }),
  webhookConfigs: overHttp({ url: text, urlSecret: secretKey, maxAlerts: count, payload: text, timeout }),
  wechatConfigs: overHttp({
    ...strings("corpID agentID toUser toParty toTag message messageType"),
    apiSecret: secretKey,
    apiURL: apiUrl,
  }),
});
