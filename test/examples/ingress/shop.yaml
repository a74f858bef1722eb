apiVersion: voyager.appscode.com/v1
kind: Ingress
metadata:
  name: shop
  annotations:
    ingress.appscode.com/replicas: "2"
    ingress.appscode.com/stats: "true"
    ingress.appscode.com/monitoring-agent: prometheus.io/coreos-operator
spec:
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /
            backend:
              service: { name: storefront, port: { number: 80 } }
          - path: /api
            backend:
              service: { name: api, port: { name: http } }
    - tcp:
        port: 5432
        backend:
          service: { name: database, port: { number: 5432 } }
