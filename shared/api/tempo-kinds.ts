import { type CustomObject, defineKind } from "../kube/objects.ts";

export const TempoStack = defineKind<CustomObject>("tempo.grafana.com/v1alpha1", "TempoStack", "tempostacks");

// OpenShift's kinds, which other clusters lack.
const optional = { optional: true };
const singleton = { optional: true, namespaced: false };

export const Route = defineKind<CustomObject>("route.openshift.io/v1", "Route", "routes", optional);

export const IngressController = defineKind<CustomObject>(
  "operator.openshift.io/v1",
  "IngressController",
  "ingresscontrollers",
  optional,
);

export const DNS = defineKind<CustomObject<{ baseDomain?: unknown } | undefined>>(
  "config.openshift.io/v1",
  "DNS",
  "dnses",
  singleton,
);

export const APIServer = defineKind<CustomObject>("config.openshift.io/v1", "APIServer", "apiservers", singleton);
