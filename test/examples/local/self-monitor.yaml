# Has Prometheus scrape itself, through the Service that promfn made for it.
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: prometheus
spec:
  selector:
    matchLabels: { operated-prometheus: "true" }
  endpoints:
    - port: web
