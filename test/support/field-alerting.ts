// The rows of the tables in field-examples.ts and field-surroundings.ts that only Alertmanager's two kinds need.
import { HOOK } from "./alerting.ts";
import { receiverExamples } from "./receiver-examples.ts";
import { ref } from "./scraping.ts";

export const ALERTING_VALUES = [
  [/^Alertmanager\.version$/, ["v0.32.0"]],
  [/\.web\.timeout$/, [7]],
  [/\.configSecret$/, ["raw"]],
  [/^AlertmanagerConfig.*\.(token|userKey|botToken)File$/, ["/etc/alertmanager/secrets/creds/user"]],
  [/\.maxPerSilenceBytes$/, ["7MB"]],
  [/\.smartHost\.port$/, ["1", "2"]],
  [/\.smartHost\.host$/, ["127.0.0.1", "127.0.0.2"]],
  [/\.(smarthost|clusterAdvertiseAddress|additionalPeers)$/, ["127.0.0.1:1", "127.0.0.1:2"]],
  [
    /\.((discord|slack)Configs\.apiURL|webhookUrl|webhookURL|urlSecret|(slack|opsGenie)ApiUrl)$/,
    [ref("url", "raw"), ref("otherUrl", "raw")],
  ],
  [/^Alertmanager.*(URL|Url|\.url|\.href)$/, [HOOK, `${HOOK}/other`]],
  [/\.route\.routes$/, [{ receiver: "abc" }]],
  [/\.responders\.type$/, ["team", "user"]],
  [/\.wechatConfigs\.messageType$/, ["markdown"]],
  [/\.startTime$/, ["01:00", "02:00"]],
  [/\.endTime$/, ["03:00", "04:00"]],
  [/\.weekdays$/, ["monday"]],
  [/\.months$/, ["may"]],
  [/\.years$/, ["2030"]],
  [/\.location$/, ["Europe/Berlin"]],
  [/^AlertmanagerConfig.*\.(group(Wait|Interval)|repeatInterval|retry|expire|ttl)$/, ["7m"]],
];

export const ALERTING_NEEDS = [
  ...Object.entries(receiverExamples).map(([name, [, needed]]) => [new RegExp(`\\.receivers\\.${name}$`), needed]),
  [/^AlertmanagerConfig$/, { route: { receiver: "abc" }, receivers: [{ name: "abc" }, { name: "xyz" }] }],
  [/^AlertmanagerConfig\.route$/, { receiver: "abc" }],
  [/\.alertmanagerConfiguration$/, { name: "abc" }],
  [/\.slackConfigs\.actions$/, { name: "a" }],
  [/\.responders$/, { name: "a" }],
  [/\.times$/, { startTime: "01:00", endTime: "03:00" }],
  [/\.daysOfMonth$/, { start: 1, end: 9 }],
];

export const ALERTING_SURROUNDINGS = [
  [/\.route\.(mute|active)TimeIntervals$/, "root", { muteTimeIntervals: [{ name: "abc" }, { name: "xyz" }] }],
  [/\.webhookConfigs\.url$/, "parent", { urlSecret: undefined }],
  [/\.(targetARN|phoneNumber)$/, "parent", { topicARN: undefined }],
  [/\.pushoverConfigs\.tokenFile$/, "parent", { token: undefined }],
  [/\.userKeyFile$/, "parent", { userKey: undefined }],
  [/\.botTokenFile$/, "parent", { botToken: undefined }],
  [/\.webexConfigs\.httpConfig\.bearerTokenSecret$/, "parent", { authorization: undefined }],
  [/\.updateMessage$/, "parent", { apiURL: ref("slackBot", "raw") }],
  [/\.clusterTLS\.server\.(certFile|cert\.configMap)$/, "server", { cert: undefined }],
  [/\.clusterTLS\.client\.cert\.configMap$/, "client", { cert: undefined }],
  [/\.clusterTLS\.server\.keyFile$/, "parent", { keySecret: undefined, certFile: undefined }],
  [/\.clusterTLS\.server\.certFile$/, "parent", { keyFile: undefined }],
  [/\.clusterTLS\.server\.(client_ca\.|clientCAFile)/, "server", { clientAuthType: "RequireAndVerifyClientCert" }],
];
