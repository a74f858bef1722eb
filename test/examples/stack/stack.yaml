# A small monitoring stack: a rule, the Prometheus that evaluates it, and the Alertmanagers that it alerts.
apiVersion: v1
kind: Namespace
metadata: { name: stack }
---
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: { name: main, namespace: stack }
spec:
  version: v3.13.2
  replicas: 2
  serviceMonitorSelector: {}
  ruleSelector: {}
  alerting:
    alertmanagers: [{ name: alertmanager-operated, namespace: stack, port: web }]
---
apiVersion: monitoring.coreos.com/v1
kind: Alertmanager
metadata: { name: main, namespace: stack }
spec:
  version: v0.33.1
  replicas: 3
  alertmanagerConfigSelector: {}
---
apiVersion: v1
kind: Secret
metadata: { name: alertmanager-main, namespace: stack }
stringData:
  alertmanager.yaml: |
    route: { receiver: nobody, group_by: [namespace] }
    receivers: [{ name: nobody }]
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: { name: alertmanager, namespace: stack }
spec:
  selector:
    matchLabels: { operated-alertmanager: "true" }
  endpoints: [{ port: web }]
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: { name: targets, namespace: stack }
spec:
  groups:
    - name: targets
      rules: [{ alert: TargetDown, expr: up == 0, for: 5m }]
