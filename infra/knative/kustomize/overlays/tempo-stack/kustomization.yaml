# Written by `npm run generate`. Do not edit.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
  - added.yaml
patches:
  - target:
      group: serving.knative.dev
      kind: Service
      name: rule-files
      namespace: promfn
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env
        value:
          - name: PROMFN_SYSTEMS
            value: prometheus,tempo-stack
  - target:
      group: serving.knative.dev
      kind: Service
      name: scrape-config
      namespace: promfn
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env
        value:
          - name: PROMFN_SYSTEMS
            value: prometheus,tempo-stack
  - target:
      group: serving.knative.dev
      kind: Service
      name: alertmanager-config
      namespace: promfn
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env
        value:
          - name: PROMFN_SYSTEMS
            value: prometheus,tempo-stack
  - target:
      group: serving.knative.dev
      kind: Service
      name: statefulset
      namespace: promfn
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env
        value:
          - name: PROMFN_SYSTEMS
            value: prometheus,tempo-stack
  - target:
      group: serving.knative.dev
      kind: Service
      name: rollout
      namespace: promfn
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env
        value:
          - name: PROMFN_SYSTEMS
            value: prometheus,tempo-stack
  - target:
      group: serving.knative.dev
      kind: Service
      name: status
      namespace: promfn
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env
        value:
          - name: PROMFN_SYSTEMS
            value: prometheus,tempo-stack
  - target:
      group: serving.knative.dev
      kind: Service
      name: teardown
      namespace: promfn
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env
        value:
          - name: PROMFN_SYSTEMS
            value: prometheus,tempo-stack
  - patch: |
      $patch: delete
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: first-sweep-0451bfa1
        namespace: promfn
