# Written by `npm run generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: operators.operators.coreos.com
spec:
  group: operators.coreos.com
  scope: Cluster
  names:
    kind: Operator
    plural: operators
    singular: operator
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties: {}
            status:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties:
                components:
                  type: object
                  required:
                    - labelSelector
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    labelSelector:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        matchExpressions:
                          type: array
                          items:
                            type: object
                            required:
                              - key
                              - operator
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              key:
                                type: string
                              operator:
                                type: string
                    refs:
                      type: array
                      items:
                        type: object
                        required:
                          - apiVersion
                          - kind
                          - name
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          apiVersion:
                            type: string
                          kind:
                            type: string
                          namespace:
                            type: string
                          name:
                            type: string
                          conditions:
                            type: array
                            items:
                              type: object
                              required:
                                - type
                                - status
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                type:
                                  type: string
                                status:
                                  type: string
                                reason:
                                  type: string
                                message:
                                  type: string
                                lastUpdateTime:
                                  type: string
                                  format: date-time
                                lastTransitionTime:
                                  type: string
                                  format: date-time
