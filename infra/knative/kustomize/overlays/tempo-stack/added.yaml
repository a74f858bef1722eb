# Written by `npm run generate`. Do not edit.
apiVersion: batch/v1
kind: Job
metadata:
  name: first-sweep-a58c8c6f
  namespace: promfn
  labels:
    app.kubernetes.io/name: promfn
    promfn.dev/installation: promfn
    operators.coreos.com/promfn.promfn: ""
  annotations:
    argocd.argoproj.io/hook: Sync
    argocd.argoproj.io/hook-delete-policy: BeforeHookCreation
    kustomize.toolkit.fluxcd.io/force: enabled
spec:
  template:
    metadata:
      labels:
        app.kubernetes.io/name: promfn
        promfn.dev/installation: promfn
        app.kubernetes.io/component: first-sweep
    spec:
      serviceAccountName: promfn-first-sweep
      enableServiceLinks: false
      containers:
        - name: promfn
          image: ghcr.io/promfn/promfn:0.1.0
          args:
            - /app/dist/promfn.cjs
            - first-sweep
            - "--namespace=promfn"
          resources:
            requests:
              cpu: 50m
              memory: 96Mi
            limits:
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            runAsUser: 65532
            runAsGroup: 65532
            seccompProfile:
              type: RuntimeDefault
      restartPolicy: OnFailure
