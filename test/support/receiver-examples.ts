// Each kind of receiver: the first version that has it, the fields that it needs, and all the rest that go with those.
import { HOOK } from "./alerting.ts";
import { ref } from "./scraping.ts";

const [password, url] = [ref("password"), ref("url")];

/** Marks a field that takes any text. */
export const TEXT = "text of ";
const texts = (names) => Object.fromEntries(names.split(" ").map((name) => [name, TEXT + name]));
const pairs = [{ key: "Team", value: `${TEXT}value` }];

export const tlsConfig = {
  ca: { secret: ref("crt") },
  cert: { secret: ref("crt") },
  keySecret: ref("key"),
  serverName: "a",
  insecureSkipVerify: true,
  minVersion: "TLS12",
  maxVersion: "TLS13",
};

export const httpConfigs = [
  { authorization: { type: "Token", credentials: password }, followRedirects: false, enableHttp2: false },
  { basicAuth: { username: password, password }, tlsConfig },
  { bearerTokenSecret: password, proxyUrl: HOOK, noProxy: "a", proxyConnectHeader: { A: [password] } },
  {
    oauth2: {
      clientId: { secret: password },
      clientSecret: password,
      tokenUrl: HOOK,
      scopes: ["a"],
      endpointParams: { a: "b" },
      tlsConfig,
      proxyUrl: HOOK,
    },
    proxyFromEnvironment: true,
  },
];

export const smtp = {
  ...texts("hello authUsername authIdentity"),
  authPassword: password,
  authSecret: password,
  requireTLS: false,
  forceImplicitTLS: true,
  tlsConfig,
};

export const receiverExamples = {
  discordConfigs: ["0.25", { apiURL: url }, { ...texts("title message content username"), avatarURL: HOOK }],
  emailConfigs: [
    "0.22",
    { to: "a@localhost", from: "b@localhost", smarthost: "127.0.0.1:1" },
    { ...smtp, ...texts("html text"), headers: pairs, threading: { threadByDate: "Daily" } },
  ],
  msteamsConfigs: ["0.26", { webhookUrl: url }, texts("title summary text")],
  msteamsv2Configs: ["0.28", { webhookURL: url }, texts("title text")],
  opsgenieConfigs: [
    "0.22",
    { apiKey: password },
    {
      ...texts("message description source tags note priority entity actions"),
      apiURL: HOOK,
      details: pairs,
      updateAlerts: true,
      responders: [{ type: "teams", ...texts("id name username") }],
    },
  ],
  pagerdutyConfigs: [
    "0.22",
    { routingKey: password },
    {
      ...texts("client description severity class group component source"),
      serviceKey: password,
      url: HOOK,
      clientURL: HOOK,
      details: pairs,
      pagerDutyImageConfigs: [{ src: HOOK, href: HOOK, ...texts("alt") }],
      pagerDutyLinkConfigs: [{ href: HOOK, ...texts("alt") }],
      timeout: "10s",
    },
  ],
  pushoverConfigs: [
    "0.22",
    { token: password, userKey: password },
    {
      ...texts("title message urlTitle device sound priority"),
      url: HOOK,
      retry: "1m",
      expire: "1d",
      ttl: "1h",
      html: true,
      monospace: false,
    },
  ],
  rocketchatConfigs: [
    "0.28",
    { token: password, tokenID: password },
    {
      ...texts("channel color emoji text title titleLink"),
      ...{ apiURL: HOOK, iconURL: HOOK, imageURL: HOOK, thumbURL: HOOK, shortFields: true, linkNames: true },
      fields: [{ ...texts("title value"), short: true }],
      actions: [{ ...texts("text msg"), url: HOOK }],
    },
  ],
  slackConfigs: [
    "0.22",
    { apiURL: url },
    {
      ...texts("channel username color title pretext text messageText footer fallback callbackId iconEmoji"),
      ...{ titleLink: HOOK, iconURL: HOOK, imageURL: HOOK, thumbURL: HOOK, shortFields: true, linkNames: true },
      fields: [{ ...texts("title value"), short: true }],
      actions: [{ ...texts("type text name style value"), url: HOOK, confirm: texts("text title okText dismissText") }],
      mrkdwnIn: ["text"],
      updateMessage: false,
      timeout: "10s",
    },
  ],
  snsConfigs: [
    "0.23",
    { topicARN: "arn:aws:sns:local:1:a" },
    {
      ...texts("subject message"),
      apiURL: HOOK,
      attributes: texts("a"),
      useAWSHTTPClient: true,
      sigv4: {
        ...texts("region profile roleArn externalId"),
        accessKey: password,
        secretKey: password,
        useFIPSSTSEndpoint: true,
      },
    },
  ],
  telegramConfigs: [
    "0.24",
    { botToken: password, chatID: -1001234567890 },
    { ...texts("message"), apiURL: HOOK, messageThreadID: 7, disableNotifications: true, parseMode: "HTML" },
  ],
  victoropsConfigs: [
    "0.22",
    { apiKey: password, routingKey: "a" },
    { ...texts("messageType entityDisplayName stateMessage monitoringTool"), apiUrl: HOOK, customFields: pairs },
  ],
  webexConfigs: ["0.25", { roomID: "a", httpConfig: httpConfigs[0] }, { ...texts("message"), apiURL: HOOK }],
  webhookConfigs: ["0.22", { urlSecret: url }, { maxAlerts: 5, timeout: "10s", ...texts("payload") }],
  wechatConfigs: [
    "0.22",
    { apiSecret: password, corpID: "a" },
    { ...texts("agentID toUser toParty toTag message"), apiURL: HOOK, messageType: "markdown" },
  ],
};

export const globalExample = {
  resolveTimeout: "3m",
  httpConfig: httpConfigs[1],
  smtp: { ...smtp, from: "b@localhost", smartHost: { host: "::1", port: "1" } },
  slackApiUrl: url,
  opsGenieApiUrl: url,
  opsGenieApiKey: password,
  pagerdutyUrl: HOOK,
  jira: { apiURL: HOOK },
  mattermost: { webhookURL: url },
  rocketChat: { apiURL: HOOK, token: password, tokenID: password },
  telegram: { apiURL: HOOK },
  victorops: { apiURL: HOOK, apiKey: password },
  webex: { apiURL: HOOK },
  wechat: { apiURL: HOOK, apiSecret: password, apiCorpID: "a" },
};
