# A Prometheus that takes every ServiceMonitor and PrometheusRule of its namespace, and may discover targets there.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: prometheus
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: prometheus
rules:
  - apiGroups: [""]
    resources: [endpoints, pods, services]
    verbs: [get, list, watch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: prometheus
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: prometheus
subjects:
  - kind: ServiceAccount
    name: prometheus
---
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata:
  name: example
spec:
  version: v2.34.0 # `promfn dev` puts the version of the local binary here.
  serviceAccountName: prometheus
  scrapeInterval: 2s
  evaluationInterval: 5s
  serviceMonitorSelector: {}
  podMonitorSelector: {}
  ruleSelector: {}
