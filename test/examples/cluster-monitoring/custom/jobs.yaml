- job_name: apiserver-slis
  scheme: https
  metrics_path: /metrics/slis
  tls_config:
    ca_file: $(APISERVER_CA_FILE)
    cert_file: $(APISERVER_CERT_FILE)
    key_file: $(APISERVER_KEY_FILE)
  static_configs:
    - targets: [$(APISERVER_HOST)]
