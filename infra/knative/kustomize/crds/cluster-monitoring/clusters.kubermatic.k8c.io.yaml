# Written by `npm run generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clusters.kubermatic.k8c.io
spec:
  group: kubermatic.k8c.io
  scope: Cluster
  names:
    kind: Cluster
    plural: clusters
    singular: cluster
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
              required:
                - cloud
              x-kubernetes-preserve-unknown-fields: true
              properties:
                pause:
                  description: Leaves the Cluster alone. Nothing is removed.
                  type: boolean
                cloud:
                  type: object
                  required:
                    - dc
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    dc:
                      type: string
                      description: One of the datacenters in the settings.
                componentsOverride:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    prometheus:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        resources:
                          description: Replaces Prometheus's default resources.
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            requests:
                              type: object
                              additionalProperties:
                                x-kubernetes-int-or-string: true
                            limits:
                              type: object
                              additionalProperties:
                                x-kubernetes-int-or-string: true
            status:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties:
                namespaceName:
                  type: string
                address:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    internalURL:
                      type: string
                    port:
                      type: integer
                extendedHealth:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    userClusterControllerManager:
                      type: string
                conditions:
                  type: object
                  additionalProperties:
                    type: object
                    required:
                      - status
                      - kubermaticVersion
                      - lastHeartbeatTime
                    x-kubernetes-preserve-unknown-fields: true
                    properties:
                      status:
                        type: string
                      kubermaticVersion:
                        type: string
                      lastHeartbeatTime:
                        type: string
                      lastTransitionTime:
                        type: string
                      reason:
                        type: string
                      message:
                        type: string
