# Written by `npm run generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: certificates.voyager.appscode.com
  labels:
    app: voyager
    app.kubernetes.io/managed-by: promfn
    promfn.dev/version: "0.1.0"
spec:
  group: voyager.appscode.com
  scope: Namespaced
  names:
    kind: Certificate
    plural: certificates
    singular: certificate
    shortNames:
      - cert
  versions:
    - name: v1beta1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Domain
          type: string
          jsonPath: .spec.domains[0]
        - name: State
          type: string
          jsonPath: .status.conditions[-1:].type
        - name: Expires
          type: string
          jsonPath: .status.lastIssuedCertificate.notAfter
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required:
                - domains
                - acmeUserSecretName
                - challengeProvider
              x-kubernetes-preserve-unknown-fields: true
              properties:
                domains:
                  minItems: 1
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 253
                    pattern: ^(\*\.)?[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                acmeUserSecretName:
                  type: string
                  maxLength: 253
                  pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                challengeProvider:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    http:
                      type: object
                      required:
                        - ingress
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        ingress:
                          type: object
                          required:
                            - name
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            apiVersion:
                              type: string
                              pattern: ^(voyager\.appscode\.com|networking\.k8s\.io)\/v[a-z0-9]+$
                            kind:
                              type: string
                              enum:
                                - Ingress
                            name:
                              type: string
                              maxLength: 253
                              pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                    dns:
                      type: object
                      required:
                        - provider
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        provider:
                          type: string
                          minLength: 1
                        credentialSecretName:
                          type: string
                          maxLength: 253
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                storage:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    secret:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        name:
                          type: string
                          maxLength: 253
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                paused:
                  type: boolean
                renewalBufferDays:
                  default: 15
                  type: integer
                  minimum: 1
            status:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties:
                observedGeneration:
                  type: integer
                lastIssuedCertificate:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    serialNumber:
                      type: string
                    notBefore:
                      type: string
                    notAfter:
                      type: string
                    certURL:
                      type: string
                    certStableURL:
                      type: string
                    accountRef:
                      type: string
                conditions:
                  type: array
                  items:
                    type: object
                    required:
                      - type
                    x-kubernetes-preserve-unknown-fields: true
                    properties:
                      type:
                        type: string
                      reason:
                        type: string
                      message:
                        type: string
                      lastUpdateTime:
                        type: string
