apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  labels:
    operators.coreos.com/shop.example: ""
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: alerts
  labels:
    operators.coreos.com/shop.example: ""
spec:
  groups:
    - name: shop
      rules:
        - alert: ShopDown
          expr: up{job="shop"} == 0
