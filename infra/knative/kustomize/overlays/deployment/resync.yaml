# Written by `npm run generate`. Do not edit.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: promfn-resync
  namespace: promfn
  labels:
    app.kubernetes.io/name: promfn
    promfn.dev/installation: promfn
    operators.coreos.com/promfn.promfn: ""
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: promfn-resync
  labels:
    app.kubernetes.io/name: promfn
rules:
  - apiGroups:
      - promfn.dev
    resources:
      - resyncs
    verbs:
      - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: promfn-resync
  labels:
    app.kubernetes.io/name: promfn
    promfn.dev/installation: promfn
    operators.coreos.com/promfn.promfn: ""
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: promfn-resync
subjects:
  - kind: ServiceAccount
    name: promfn-resync
    namespace: promfn
