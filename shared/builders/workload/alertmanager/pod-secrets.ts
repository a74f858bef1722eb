import type { ParsedAlertmanager } from "../../../api/alertmanager.ts";
import type { Secret } from "../../../kube/kinds.ts";
import { fileSecret } from "../pod-secrets.ts";
import { WEB_CONFIG_KEY, webConfigName, webConfigText } from "../web-config.ts";
import { CLUSTER_TLS_KEY, clusterTlsName, clusterTlsText } from "./cluster-tls.ts";
import { WEB_CONFIG_DIR } from "./paths.ts";

/** The Secrets that the pods mount beside the config. Throws `Invalid` for settings that the server would refuse. */
export function alertmanagerPodSecrets(alertmanager: ParsedAlertmanager): Secret[] {
  const { spec } = alertmanager;
  return [
    fileSecret(alertmanager, webConfigName(alertmanager), WEB_CONFIG_KEY, webConfigText(spec.web, WEB_CONFIG_DIR)),
    fileSecret(alertmanager, clusterTlsName(alertmanager), CLUSTER_TLS_KEY, clusterTlsText(spec)),
  ];
}
