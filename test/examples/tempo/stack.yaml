apiVersion: v1
kind: Secret
metadata:
  name: traces-bucket
stringData:
  endpoint: https://s3.example.com
  bucket: traces
  access_key_id: example-id
  access_key_secret: example-secret
---
apiVersion: tempo.grafana.com/v1alpha1
kind: TempoStack
metadata:
  name: shop
spec:
  storage:
    secret: { name: traces-bucket, type: s3 }
  retention:
    global: { traces: 72h }
  resources:
    total:
      limits: { cpu: 2, memory: 4Gi }
  template:
    queryFrontend:
      jaegerQuery:
        enabled: true
        ingress: { type: ingress, host: traces.example.com }
