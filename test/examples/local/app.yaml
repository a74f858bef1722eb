# An application, the monitor that has it scraped, and an alert on it.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  selector:
    matchLabels: { app: shop }
  template:
    metadata:
      labels: { app: shop }
    spec:
      containers:
        - name: app
          image: promfn.invalid/example-app # Exists only in the local cluster.
          ports:
            - { name: metrics, containerPort: 8080 }
---
apiVersion: v1
kind: Service
metadata:
  name: shop
  labels: { app: shop }
spec:
  selector: { app: shop }
  ports:
    - { name: metrics, port: 8080 }
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: shop
spec:
  selector:
    matchLabels: { app: shop }
  endpoints:
    - port: metrics
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: shop
spec:
  groups:
    - name: shop
      rules:
        - alert: ShopDown
          expr: absent(up{job="shop"} == 1)
          for: 1m
          annotations:
            summary: No instance of the shop answers.
