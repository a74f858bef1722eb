# Written by `npm run generate`. Do not edit.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
commonAnnotations:
  argocd.argoproj.io/sync-options: ServerSideApply=true,Prune=false,Delete=false
  kustomize.toolkit.fluxcd.io/prune: disabled
resources:
  - ingresses.voyager.appscode.com.yaml
  - certificates.voyager.appscode.com.yaml
