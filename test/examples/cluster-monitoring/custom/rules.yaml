groups:
  - name: health-checks
    rules:
      - alert: ApiserverCheckFailing
        expr: kubernetes_healthcheck == 0
        for: 10m
        annotations:
          message: "{{ $labels.name }} fails in $(CLUSTER_NAME)."
