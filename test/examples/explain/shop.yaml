# A ServiceMonitor that asks for a port which its Service does not have.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: { name: main, namespace: monitoring }
spec:
  serviceMonitorSelector: {}
  serviceMonitorNamespaceSelector: {}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: { name: api, namespace: shop }
spec:
  selector:
    matchLabels: { app: api }
  endpoints:
    - port: metrics
---
apiVersion: v1
kind: Service
metadata:
  name: api
  namespace: shop
  labels: { app: api }
spec:
  selector: { app: api }
  ports:
    - { name: http-metrics, port: 9102 }
