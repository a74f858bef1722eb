// The kinds that an installation is made of.
import { PrometheusRule, ServiceMonitor } from "../../shared/api/kinds.ts";
import { Service, ServiceAccount } from "../../shared/kube/kinds.ts";
import { type CustomObject, defineKind, type Kind } from "../../shared/kube/objects.ts";

export const RBAC_GROUP = "rbac.authorization.k8s.io";

const rbac = `${RBAC_GROUP}/v1`;
const clusterScoped = { namespaced: false };

export const Role = defineKind(rbac, "Role", "roles");
export const RoleBinding = defineKind(rbac, "RoleBinding", "rolebindings");
export const ClusterRole = defineKind(rbac, "ClusterRole", "clusterroles", clusterScoped);
export const ClusterRoleBinding = defineKind(rbac, "ClusterRoleBinding", "clusterrolebindings", clusterScoped);

export const Deployment = defineKind<CustomObject>("apps/v1", "Deployment", "deployments");
export const Job = defineKind<CustomObject>("batch/v1", "Job", "jobs");

const knative = (group: string, kind: string) =>
  defineKind<CustomObject>(`${group}.knative.dev/v1`, kind, `${kind.toLowerCase()}s`, { optional: true });

export const KnativeService = knative("serving", "Service");
export const Broker = knative("eventing", "Broker");
export const Trigger = knative("eventing", "Trigger");
export const ApiServerSource = knative("sources", "ApiServerSource");
export const PingSource = knative("sources", "PingSource");

export const knativeKinds = [ApiServerSource, PingSource, Trigger, Broker, KnativeService];

/** In the order of their removal: what sends events, what answers them, and then its rights. */
export const installedKinds: Kind[] = [
  Job,
  ...knativeKinds,
  Deployment,
  Service,
  { ...ServiceMonitor, optional: true },
  { ...PrometheusRule, optional: true },
  RoleBinding,
  Role,
  ClusterRoleBinding,
  ClusterRole,
  ServiceAccount,
];
