# Written by `npm run generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: prometheusagents.monitoring.coreos.com
  labels:
    app.kubernetes.io/managed-by: promfn
    promfn.dev/version: "0.1.0"
spec:
  group: monitoring.coreos.com
  scope: Namespaced
  names:
    kind: PrometheusAgent
    plural: prometheusagents
    singular: prometheusagent
    shortNames:
      - promagent
    categories:
      - prometheus-operator
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
        scale:
          specReplicasPath: .spec.shards
          statusReplicasPath: .status.shards
          labelSelectorPath: .status.selector
      additionalPrinterColumns:
        - name: Version
          type: string
          jsonPath: .spec.version
        - name: Desired
          type: integer
          jsonPath: .spec.replicas
        - name: Ready
          type: integer
          jsonPath: .status.availableReplicas
        - name: Reconciled
          type: string
          jsonPath: .status.conditions[?(@.type == 'Reconciled')].status
        - name: Available
          type: string
          jsonPath: .status.conditions[?(@.type == 'Available')].status
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties:
                version:
                  type: string
                image:
                  type: string
                baseImage:
                  type: string
                tag:
                  type: string
                sha:
                  type: string
                logLevel:
                  type: string
                  enum:
                    - ""
                    - debug
                    - info
                    - warn
                    - error
                logFormat:
                  type: string
                  enum:
                    - ""
                    - logfmt
                    - json
                paused:
                  type: boolean
                replicas:
                  type: integer
                minReadySeconds:
                  type: integer
                  minimum: 0
                podManagementPolicy:
                  type: string
                  enum:
                    - OrderedReady
                    - Parallel
                updateStrategy:
                  type: object
                  required:
                    - type
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    type:
                      type: string
                      enum:
                        - OnDelete
                        - RollingUpdate
                    rollingUpdate:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        maxUnavailable:
                          x-kubernetes-int-or-string: true
                serviceName:
                  type: string
                storage:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    disableMountSubPath:
                      type: boolean
                    emptyDir:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    ephemeral:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    volumeClaimTemplate:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                persistentVolumeClaimRetentionPolicy:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    whenDeleted:
                      type: string
                      enum:
                        - Retain
                        - Delete
                    whenScaled:
                      type: string
                      enum:
                        - Retain
                        - Delete
                externalUrl:
                  type: string
                routePrefix:
                  type: string
                portName:
                  default: web
                  type: string
                listenLocal:
                  type: boolean
                enableFeatures:
                  type: array
                  items:
                    type: string
                additionalArgs:
                  type: array
                  items:
                    type: object
                    required:
                      - name
                    x-kubernetes-preserve-unknown-fields: true
                    properties:
                      name:
                        type: string
                        minLength: 1
                      value:
                        type: string
                secrets:
                  type: array
                  items:
                    type: string
                configMaps:
                  type: array
                  items:
                    type: string
                podMetadata:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    name:
                      type: string
                    labels:
                      type: object
                      additionalProperties:
                        type: string
                    annotations:
                      type: object
                      additionalProperties:
                        type: string
                imagePullPolicy:
                  type: string
                  enum:
                    - ""
                    - Always
                    - Never
                    - IfNotPresent
                imagePullSecrets:
                  type: array
                  items:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                resources:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                containers:
                  type: array
                  items:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                initContainers:
                  type: array
                  items:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                volumes:
                  type: array
                  items:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                volumeMounts:
                  type: array
                  items:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                securityContext:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                serviceAccountName:
                  type: string
                automountServiceAccountToken:
                  type: boolean
                enableServiceLinks:
                  type: boolean
                terminationGracePeriodSeconds:
                  type: integer
                  minimum: 0
                nodeSelector:
                  type: object
                  additionalProperties:
                    type: string
                affinity:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                tolerations:
                  type: array
                  items:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                topologySpreadConstraints:
                  type: array
                  items:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                priorityClassName:
                  type: string
                schedulerName:
                  type: string
                hostNetwork:
                  type: boolean
                hostUsers:
                  type: boolean
                hostAliases:
                  type: array
                  items:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                dnsPolicy:
                  type: string
                  enum:
                    - ClusterFirstWithHostNet
                    - ClusterFirst
                    - Default
                    - None
                dnsConfig:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                serviceMonitorSelector:
                  type: object
                  x-kubernetes-map-type: atomic
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    matchLabels:
                      type: object
                      additionalProperties:
                        type: string
                        pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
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
                            pattern: ^([a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?\/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                          operator:
                            type: string
                            enum:
                              - In
                              - NotIn
                              - Exists
                              - DoesNotExist
                          values:
                            type: array
                            items:
                              type: string
                              pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                serviceMonitorNamespaceSelector:
                  type: object
                  x-kubernetes-map-type: atomic
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    matchLabels:
                      type: object
                      additionalProperties:
                        type: string
                        pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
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
                            pattern: ^([a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?\/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                          operator:
                            type: string
                            enum:
                              - In
                              - NotIn
                              - Exists
                              - DoesNotExist
                          values:
                            type: array
                            items:
                              type: string
                              pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                podMonitorSelector:
                  type: object
                  x-kubernetes-map-type: atomic
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    matchLabels:
                      type: object
                      additionalProperties:
                        type: string
                        pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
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
                            pattern: ^([a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?\/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                          operator:
                            type: string
                            enum:
                              - In
                              - NotIn
                              - Exists
                              - DoesNotExist
                          values:
                            type: array
                            items:
                              type: string
                              pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                podMonitorNamespaceSelector:
                  type: object
                  x-kubernetes-map-type: atomic
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    matchLabels:
                      type: object
                      additionalProperties:
                        type: string
                        pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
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
                            pattern: ^([a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?\/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                          operator:
                            type: string
                            enum:
                              - In
                              - NotIn
                              - Exists
                              - DoesNotExist
                          values:
                            type: array
                            items:
                              type: string
                              pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                probeSelector:
                  type: object
                  x-kubernetes-map-type: atomic
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    matchLabels:
                      type: object
                      additionalProperties:
                        type: string
                        pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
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
                            pattern: ^([a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?\/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                          operator:
                            type: string
                            enum:
                              - In
                              - NotIn
                              - Exists
                              - DoesNotExist
                          values:
                            type: array
                            items:
                              type: string
                              pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                probeNamespaceSelector:
                  type: object
                  x-kubernetes-map-type: atomic
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    matchLabels:
                      type: object
                      additionalProperties:
                        type: string
                        pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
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
                            pattern: ^([a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?\/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                          operator:
                            type: string
                            enum:
                              - In
                              - NotIn
                              - Exists
                              - DoesNotExist
                          values:
                            type: array
                            items:
                              type: string
                              pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                scrapeConfigSelector:
                  type: object
                  x-kubernetes-map-type: atomic
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    matchLabels:
                      type: object
                      additionalProperties:
                        type: string
                        pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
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
                            pattern: ^([a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?\/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                          operator:
                            type: string
                            enum:
                              - In
                              - NotIn
                              - Exists
                              - DoesNotExist
                          values:
                            type: array
                            items:
                              type: string
                              pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                scrapeConfigNamespaceSelector:
                  type: object
                  x-kubernetes-map-type: atomic
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    matchLabels:
                      type: object
                      additionalProperties:
                        type: string
                        pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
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
                            pattern: ^([a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?\/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                          operator:
                            type: string
                            enum:
                              - In
                              - NotIn
                              - Exists
                              - DoesNotExist
                          values:
                            type: array
                            items:
                              type: string
                              pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                additionalScrapeConfigs:
                  type: object
                  required:
                    - key
                  x-kubernetes-map-type: atomic
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    name:
                      default: ""
                      type: string
                    key:
                      type: string
                    optional:
                      type: boolean
                scrapeInterval:
                  default: 30s
                  type: string
                  pattern: ^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$
                scrapeTimeout:
                  type: string
                  pattern: ^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$
                scrapeProtocols:
                  type: array
                  items:
                    type: string
                    enum:
                      - PrometheusProto
                      - OpenMetricsText0.0.1
                      - OpenMetricsText1.0.0
                      - PrometheusText0.0.4
                      - PrometheusText1.0.0
                scrapeClasses:
                  type: array
                  items:
                    type: object
                    required:
                      - name
                    x-kubernetes-preserve-unknown-fields: true
                    properties:
                      name:
                        type: string
                        minLength: 1
                      default:
                        type: boolean
                      tlsConfig:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          ca:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              secret:
                                type: object
                                required:
                                  - key
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  name:
                                    default: ""
                                    type: string
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                              configMap:
                                type: object
                                required:
                                  - key
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  name:
                                    default: ""
                                    type: string
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                          cert:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              secret:
                                type: object
                                required:
                                  - key
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  name:
                                    default: ""
                                    type: string
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                              configMap:
                                type: object
                                required:
                                  - key
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  name:
                                    default: ""
                                    type: string
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                          keySecret:
                            type: object
                            required:
                              - key
                            x-kubernetes-map-type: atomic
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name:
                                default: ""
                                type: string
                              key:
                                type: string
                              optional:
                                type: boolean
                          serverName:
                            type: string
                          insecureSkipVerify:
                            type: boolean
                          minVersion:
                            type: string
                            enum:
                              - TLS10
                              - TLS11
                              - TLS12
                              - TLS13
                          maxVersion:
                            type: string
                            enum:
                              - TLS10
                              - TLS11
                              - TLS12
                              - TLS13
                          caFile:
                            type: string
                          certFile:
                            type: string
                          keyFile:
                            type: string
                      authorization:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          type:
                            type: string
                          credentials:
                            type: object
                            required:
                              - key
                            x-kubernetes-map-type: atomic
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name:
                                default: ""
                                type: string
                              key:
                                type: string
                              optional:
                                type: boolean
                          credentialsFile:
                            type: string
                      attachMetadata:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          node:
                            type: boolean
                      fallbackScrapeProtocol:
                        type: string
                        enum:
                          - PrometheusProto
                          - OpenMetricsText0.0.1
                          - OpenMetricsText1.0.0
                          - PrometheusText0.0.4
                          - PrometheusText1.0.0
                      relabelings:
                        type: array
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            action:
                              default: replace
                              type: string
                              enum:
                                - replace
                                - Replace
                                - keep
                                - Keep
                                - drop
                                - Drop
                                - hashmod
                                - HashMod
                                - labelmap
                                - LabelMap
                                - labeldrop
                                - LabelDrop
                                - labelkeep
                                - LabelKeep
                                - lowercase
                                - Lowercase
                                - uppercase
                                - Uppercase
                                - keepequal
                                - KeepEqual
                                - dropequal
                                - DropEqual
                            sourceLabels:
                              type: array
                              items:
                                type: string
                            separator:
                              type: string
                            regex:
                              type: string
                            modulus:
                              type: integer
                              minimum: 0
                            targetLabel:
                              type: string
                            replacement:
                              type: string
                      metricRelabelings:
                        type: array
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            action:
                              default: replace
                              type: string
                              enum:
                                - replace
                                - Replace
                                - keep
                                - Keep
                                - drop
                                - Drop
                                - hashmod
                                - HashMod
                                - labelmap
                                - LabelMap
                                - labeldrop
                                - LabelDrop
                                - labelkeep
                                - LabelKeep
                                - lowercase
                                - Lowercase
                                - uppercase
                                - Uppercase
                                - keepequal
                                - KeepEqual
                                - dropequal
                                - DropEqual
                            sourceLabels:
                              type: array
                              items:
                                type: string
                            separator:
                              type: string
                            regex:
                              type: string
                            modulus:
                              type: integer
                              minimum: 0
                            targetLabel:
                              type: string
                            replacement:
                              type: string
                scrapeFailureLogFile:
                  type: string
                serviceDiscoveryRole:
                  type: string
                  enum:
                    - Endpoints
                    - EndpointSlice
                apiserverConfig:
                  type: object
                  required:
                    - host
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    basicAuth:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        username:
                          type: object
                          required:
                            - key
                          x-kubernetes-map-type: atomic
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            name:
                              default: ""
                              type: string
                            key:
                              type: string
                            optional:
                              type: boolean
                        password:
                          type: object
                          required:
                            - key
                          x-kubernetes-map-type: atomic
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            name:
                              default: ""
                              type: string
                            key:
                              type: string
                            optional:
                              type: boolean
                    authorization:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        type:
                          type: string
                        credentials:
                          type: object
                          required:
                            - key
                          x-kubernetes-map-type: atomic
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            name:
                              default: ""
                              type: string
                            key:
                              type: string
                            optional:
                              type: boolean
                        credentialsFile:
                          type: string
                    bearerToken:
                      type: string
                    bearerTokenFile:
                      type: string
                    tlsConfig:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        ca:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            secret:
                              type: object
                              required:
                                - key
                              x-kubernetes-map-type: atomic
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name:
                                  default: ""
                                  type: string
                                key:
                                  type: string
                                optional:
                                  type: boolean
                            configMap:
                              type: object
                              required:
                                - key
                              x-kubernetes-map-type: atomic
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name:
                                  default: ""
                                  type: string
                                key:
                                  type: string
                                optional:
                                  type: boolean
                        cert:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            secret:
                              type: object
                              required:
                                - key
                              x-kubernetes-map-type: atomic
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name:
                                  default: ""
                                  type: string
                                key:
                                  type: string
                                optional:
                                  type: boolean
                            configMap:
                              type: object
                              required:
                                - key
                              x-kubernetes-map-type: atomic
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name:
                                  default: ""
                                  type: string
                                key:
                                  type: string
                                optional:
                                  type: boolean
                        keySecret:
                          type: object
                          required:
                            - key
                          x-kubernetes-map-type: atomic
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            name:
                              default: ""
                              type: string
                            key:
                              type: string
                            optional:
                              type: boolean
                        serverName:
                          type: string
                        insecureSkipVerify:
                          type: boolean
                        minVersion:
                          type: string
                          enum:
                            - TLS10
                            - TLS11
                            - TLS12
                            - TLS13
                        maxVersion:
                          type: string
                          enum:
                            - TLS10
                            - TLS11
                            - TLS12
                            - TLS13
                        caFile:
                          type: string
                        certFile:
                          type: string
                        keyFile:
                          type: string
                    proxyUrl:
                      type: string
                      pattern: ^(http|https|socks5):\/\/.+$
                    noProxy:
                      type: string
                    proxyFromEnvironment:
                      type: boolean
                    proxyConnectHeader:
                      type: object
                      additionalProperties:
                        type: array
                        items:
                          type: object
                          required:
                            - key
                          x-kubernetes-map-type: atomic
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            name:
                              default: ""
                              type: string
                            key:
                              type: string
                            optional:
                              type: boolean
                    host:
                      type: string
                podTargetLabels:
                  type: array
                  items:
                    type: string
                bodySizeLimit:
                  type: string
                  pattern: ^(0|([0-9]*[.])?[0-9]+((K|M|G|T|E|P)i?)?B)$
                sampleLimit:
                  type: integer
                  minimum: 0
                targetLimit:
                  type: integer
                  minimum: 0
                labelLimit:
                  type: integer
                  minimum: 0
                labelNameLengthLimit:
                  type: integer
                  minimum: 0
                labelValueLengthLimit:
                  type: integer
                  minimum: 0
                keepDroppedTargets:
                  type: integer
                  minimum: 0
                scrapeClassicHistograms:
                  type: boolean
                scrapeNativeHistograms:
                  type: boolean
                convertClassicHistogramsToNHCB:
                  type: boolean
                nameValidationScheme:
                  type: string
                  enum:
                    - UTF8
                    - Legacy
                nameEscapingScheme:
                  type: string
                  enum:
                    - AllowUTF8
                    - Underscores
                    - Dots
                    - Values
                enforcedNamespaceLabel:
                  type: string
                excludedFromEnforcement:
                  type: array
                  items:
                    type: object
                    required:
                      - resource
                      - namespace
                    x-kubernetes-preserve-unknown-fields: true
                    properties:
                      group:
                        default: monitoring.coreos.com
                        type: string
                        enum:
                          - monitoring.coreos.com
                      resource:
                        type: string
                        enum:
                          - prometheusrules
                          - servicemonitors
                          - podmonitors
                          - probes
                          - scrapeconfigs
                      namespace:
                        type: string
                        minLength: 1
                      name:
                        type: string
                enforcedSampleLimit:
                  type: integer
                  minimum: 0
                enforcedTargetLimit:
                  type: integer
                  minimum: 0
                enforcedLabelLimit:
                  type: integer
                  minimum: 0
                enforcedLabelNameLengthLimit:
                  type: integer
                  minimum: 0
                enforcedLabelValueLengthLimit:
                  type: integer
                  minimum: 0
                enforcedKeepDroppedTargets:
                  type: integer
                  minimum: 0
                enforcedBodySizeLimit:
                  type: string
                  pattern: ^(0|([0-9]*[.])?[0-9]+((K|M|G|T|E|P)i?)?B)$
                overrideHonorLabels:
                  type: boolean
                overrideHonorTimestamps:
                  type: boolean
                ignoreNamespaceSelectors:
                  type: boolean
                arbitraryFSAccessThroughSMs:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    deny:
                      type: boolean
                shards:
                  default: 1
                  type: integer
                shardingStrategy:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    mode:
                      type: string
                      enum:
                        - Address
                        - Topology
                    topology:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        externalLabelName:
                          type: string
                        values:
                          type: array
                          items:
                            type: string
                externalLabels:
                  type: object
                  additionalProperties:
                    type: string
                prometheusExternalLabelName:
                  type: string
                replicaExternalLabelName:
                  type: string
                remoteWrite:
                  type: array
                  items:
                    type: object
                    required:
                      - url
                    x-kubernetes-preserve-unknown-fields: true
                    properties:
                      basicAuth:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          username:
                            type: object
                            required:
                              - key
                            x-kubernetes-map-type: atomic
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name:
                                default: ""
                                type: string
                              key:
                                type: string
                              optional:
                                type: boolean
                          password:
                            type: object
                            required:
                              - key
                            x-kubernetes-map-type: atomic
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name:
                                default: ""
                                type: string
                              key:
                                type: string
                              optional:
                                type: boolean
                      authorization:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          type:
                            type: string
                          credentials:
                            type: object
                            required:
                              - key
                            x-kubernetes-map-type: atomic
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name:
                                default: ""
                                type: string
                              key:
                                type: string
                              optional:
                                type: boolean
                          credentialsFile:
                            type: string
                      bearerToken:
                        type: string
                      bearerTokenFile:
                        type: string
                      tlsConfig:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          ca:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              secret:
                                type: object
                                required:
                                  - key
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  name:
                                    default: ""
                                    type: string
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                              configMap:
                                type: object
                                required:
                                  - key
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  name:
                                    default: ""
                                    type: string
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                          cert:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              secret:
                                type: object
                                required:
                                  - key
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  name:
                                    default: ""
                                    type: string
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                              configMap:
                                type: object
                                required:
                                  - key
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  name:
                                    default: ""
                                    type: string
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                          keySecret:
                            type: object
                            required:
                              - key
                            x-kubernetes-map-type: atomic
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name:
                                default: ""
                                type: string
                              key:
                                type: string
                              optional:
                                type: boolean
                          serverName:
                            type: string
                          insecureSkipVerify:
                            type: boolean
                          minVersion:
                            type: string
                            enum:
                              - TLS10
                              - TLS11
                              - TLS12
                              - TLS13
                          maxVersion:
                            type: string
                            enum:
                              - TLS10
                              - TLS11
                              - TLS12
                              - TLS13
                          caFile:
                            type: string
                          certFile:
                            type: string
                          keyFile:
                            type: string
                      proxyUrl:
                        type: string
                        pattern: ^(http|https|socks5):\/\/.+$
                      noProxy:
                        type: string
                      proxyFromEnvironment:
                        type: boolean
                      proxyConnectHeader:
                        type: object
                        additionalProperties:
                          type: array
                          items:
                            type: object
                            required:
                              - key
                            x-kubernetes-map-type: atomic
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name:
                                default: ""
                                type: string
                              key:
                                type: string
                              optional:
                                type: boolean
                      url:
                        type: string
                        pattern: ^(http|https):\/\/.+$
                      name:
                        type: string
                      remoteTimeout:
                        type: string
                        pattern: ^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$
                      headers:
                        type: object
                        additionalProperties:
                          type: string
                      oauth2:
                        type: object
                        required:
                          - clientId
                          - clientSecret
                          - tokenUrl
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          clientId:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              secret:
                                type: object
                                required:
                                  - key
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  name:
                                    default: ""
                                    type: string
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                              configMap:
                                type: object
                                required:
                                  - key
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  name:
                                    default: ""
                                    type: string
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                          clientSecret:
                            type: object
                            required:
                              - key
                            x-kubernetes-map-type: atomic
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name:
                                default: ""
                                type: string
                              key:
                                type: string
                              optional:
                                type: boolean
                          tokenUrl:
                            type: string
                            pattern: ^(http|https):\/\/.+$
                          scopes:
                            type: array
                            items:
                              type: string
                          endpointParams:
                            type: object
                            additionalProperties:
                              type: string
                          tlsConfig:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              ca:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  secret:
                                    type: object
                                    required:
                                      - key
                                    x-kubernetes-map-type: atomic
                                    x-kubernetes-preserve-unknown-fields: true
                                    properties:
                                      name:
                                        default: ""
                                        type: string
                                      key:
                                        type: string
                                      optional:
                                        type: boolean
                                  configMap:
                                    type: object
                                    required:
                                      - key
                                    x-kubernetes-map-type: atomic
                                    x-kubernetes-preserve-unknown-fields: true
                                    properties:
                                      name:
                                        default: ""
                                        type: string
                                      key:
                                        type: string
                                      optional:
                                        type: boolean
                              cert:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  secret:
                                    type: object
                                    required:
                                      - key
                                    x-kubernetes-map-type: atomic
                                    x-kubernetes-preserve-unknown-fields: true
                                    properties:
                                      name:
                                        default: ""
                                        type: string
                                      key:
                                        type: string
                                      optional:
                                        type: boolean
                                  configMap:
                                    type: object
                                    required:
                                      - key
                                    x-kubernetes-map-type: atomic
                                    x-kubernetes-preserve-unknown-fields: true
                                    properties:
                                      name:
                                        default: ""
                                        type: string
                                      key:
                                        type: string
                                      optional:
                                        type: boolean
                              keySecret:
                                type: object
                                required:
                                  - key
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  name:
                                    default: ""
                                    type: string
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                              serverName:
                                type: string
                              insecureSkipVerify:
                                type: boolean
                              minVersion:
                                type: string
                                enum:
                                  - TLS10
                                  - TLS11
                                  - TLS12
                                  - TLS13
                              maxVersion:
                                type: string
                                enum:
                                  - TLS10
                                  - TLS11
                                  - TLS12
                                  - TLS13
                          proxyUrl:
                            type: string
                            pattern: ^(http|https|socks5):\/\/.+$
                          noProxy:
                            type: string
                          proxyFromEnvironment:
                            type: boolean
                          proxyConnectHeader:
                            type: object
                            additionalProperties:
                              type: array
                              items:
                                type: object
                                required:
                                  - key
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  name:
                                    default: ""
                                    type: string
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                      followRedirects:
                        type: boolean
                      messageVersion:
                        type: string
                        enum:
                          - V1.0
                          - V2.0
                      sendExemplars:
                        type: boolean
                      sendNativeHistograms:
                        type: boolean
                      writeRelabelConfigs:
                        type: array
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            action:
                              default: replace
                              type: string
                              enum:
                                - replace
                                - Replace
                                - keep
                                - Keep
                                - drop
                                - Drop
                                - hashmod
                                - HashMod
                                - labelmap
                                - LabelMap
                                - labeldrop
                                - LabelDrop
                                - labelkeep
                                - LabelKeep
                                - lowercase
                                - Lowercase
                                - uppercase
                                - Uppercase
                                - keepequal
                                - KeepEqual
                                - dropequal
                                - DropEqual
                            sourceLabels:
                              type: array
                              items:
                                type: string
                            separator:
                              type: string
                            regex:
                              type: string
                            modulus:
                              type: integer
                              minimum: 0
                            targetLabel:
                              type: string
                            replacement:
                              type: string
                      sigv4:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          region:
                            type: string
                          accessKey:
                            type: object
                            required:
                              - key
                            x-kubernetes-map-type: atomic
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name:
                                default: ""
                                type: string
                              key:
                                type: string
                              optional:
                                type: boolean
                          secretKey:
                            type: object
                            required:
                              - key
                            x-kubernetes-map-type: atomic
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name:
                                default: ""
                                type: string
                              key:
                                type: string
                              optional:
                                type: boolean
                          profile:
                            type: string
                          roleArn:
                            type: string
                          externalId:
                            type: string
                          useFIPSSTSEndpoint:
                            type: boolean
                      azureAd:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          cloud:
                            type: string
                            enum:
                              - AzureChina
                              - AzureGovernment
                              - AzurePublic
                          scope:
                            type: string
                          managedIdentity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              clientId:
                                type: string
                          oauth:
                            type: object
                            required:
                              - clientId
                              - clientSecret
                              - tenantId
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              clientId:
                                type: string
                              clientSecret:
                                type: object
                                required:
                                  - key
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  name:
                                    default: ""
                                    type: string
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                              tenantId:
                                type: string
                          sdk:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              tenantId:
                                type: string
                          workloadIdentity:
                            type: object
                            required:
                              - clientId
                              - tenantId
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              clientId:
                                type: string
                              tenantId:
                                type: string
                      queueConfig:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          capacity:
                            type: integer
                          minShards:
                            type: integer
                          maxShards:
                            type: integer
                          maxSamplesPerSend:
                            type: integer
                          batchSendDeadline:
                            type: string
                            pattern: ^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$
                          maxRetries:
                            type: integer
                          minBackoff:
                            type: string
                            pattern: ^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$
                          maxBackoff:
                            type: string
                            pattern: ^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$
                          retryOnRateLimit:
                            type: boolean
                          sampleAgeLimit:
                            type: string
                            pattern: ^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$
                      metadataConfig:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          send:
                            type: boolean
                          sendInterval:
                            type: string
                            pattern: ^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$
                          maxSamplesPerSend:
                            type: integer
                      enableHTTP2:
                        type: boolean
                      roundRobinDNS:
                        type: boolean
                enableRemoteWriteReceiver:
                  type: boolean
                remoteWriteReceiverMessageVersions:
                  type: array
                  items:
                    type: string
                    enum:
                      - V1.0
                      - V2.0
                enableOTLPReceiver:
                  type: boolean
                otlp:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    promoteAllResourceAttributes:
                      type: boolean
                    promoteResourceAttributes:
                      type: array
                      items:
                        type: string
                    ignoreResourceAttributes:
                      type: array
                      items:
                        type: string
                    translationStrategy:
                      type: string
                      enum:
                        - NoUTF8EscapingWithSuffixes
                        - UnderscoreEscapingWithSuffixes
                        - NoTranslation
                        - UnderscoreEscapingWithoutSuffixes
                    keepIdentifyingResourceAttributes:
                      type: boolean
                    convertHistogramsToNHCB:
                      type: boolean
                    promoteScopeMetadata:
                      type: boolean
                    labelNameUnderscoreSanitization:
                      type: boolean
                    labelNamePreserveMultipleUnderscores:
                      type: boolean
                tracingConfig:
                  type: object
                  required:
                    - endpoint
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    endpoint:
                      type: string
                      minLength: 1
                    clientType:
                      type: string
                      enum:
                        - http
                        - grpc
                        - HTTP
                        - GRPC
                    samplingFraction:
                      x-kubernetes-int-or-string: true
                    insecure:
                      type: boolean
                    headers:
                      type: object
                      additionalProperties:
                        type: string
                    compression:
                      type: string
                      enum:
                        - gzip
                        - Gzip
                    timeout:
                      type: string
                      pattern: ^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$
                    tlsConfig:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        ca:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            secret:
                              type: object
                              required:
                                - key
                              x-kubernetes-map-type: atomic
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name:
                                  default: ""
                                  type: string
                                key:
                                  type: string
                                optional:
                                  type: boolean
                            configMap:
                              type: object
                              required:
                                - key
                              x-kubernetes-map-type: atomic
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name:
                                  default: ""
                                  type: string
                                key:
                                  type: string
                                optional:
                                  type: boolean
                        cert:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            secret:
                              type: object
                              required:
                                - key
                              x-kubernetes-map-type: atomic
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name:
                                  default: ""
                                  type: string
                                key:
                                  type: string
                                optional:
                                  type: boolean
                            configMap:
                              type: object
                              required:
                                - key
                              x-kubernetes-map-type: atomic
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name:
                                  default: ""
                                  type: string
                                key:
                                  type: string
                                optional:
                                  type: boolean
                        keySecret:
                          type: object
                          required:
                            - key
                          x-kubernetes-map-type: atomic
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            name:
                              default: ""
                              type: string
                            key:
                              type: string
                            optional:
                              type: boolean
                        serverName:
                          type: string
                        insecureSkipVerify:
                          type: boolean
                        minVersion:
                          type: string
                          enum:
                            - TLS10
                            - TLS11
                            - TLS12
                            - TLS13
                        maxVersion:
                          type: string
                          enum:
                            - TLS10
                            - TLS11
                            - TLS12
                            - TLS13
                        caFile:
                          type: string
                        certFile:
                          type: string
                        keyFile:
                          type: string
                tsdb:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    outOfOrderTimeWindow:
                      type: string
                      pattern: ^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$
                    staleSeriesCompactionThreshold:
                      x-kubernetes-int-or-string: true
                    chunkEncoding:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        floats:
                          type: string
                          enum:
                            - Xor
                            - Xor2
                walCompression:
                  type: boolean
                runtime:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    goGC:
                      type: integer
                      minimum: -1
                web:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    tlsConfig:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        cert:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            secret:
                              type: object
                              required:
                                - key
                              x-kubernetes-map-type: atomic
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name:
                                  default: ""
                                  type: string
                                key:
                                  type: string
                                optional:
                                  type: boolean
                            configMap:
                              type: object
                              required:
                                - key
                              x-kubernetes-map-type: atomic
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name:
                                  default: ""
                                  type: string
                                key:
                                  type: string
                                optional:
                                  type: boolean
                        certFile:
                          type: string
                        keySecret:
                          type: object
                          required:
                            - key
                          x-kubernetes-map-type: atomic
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            name:
                              default: ""
                              type: string
                            key:
                              type: string
                            optional:
                              type: boolean
                        keyFile:
                          type: string
                        client_ca:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            secret:
                              type: object
                              required:
                                - key
                              x-kubernetes-map-type: atomic
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name:
                                  default: ""
                                  type: string
                                key:
                                  type: string
                                optional:
                                  type: boolean
                            configMap:
                              type: object
                              required:
                                - key
                              x-kubernetes-map-type: atomic
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name:
                                  default: ""
                                  type: string
                                key:
                                  type: string
                                optional:
                                  type: boolean
                        clientCAFile:
                          type: string
                        clientAuthType:
                          type: string
                        minVersion:
                          type: string
                        maxVersion:
                          type: string
                        cipherSuites:
                          type: array
                          items:
                            type: string
                        preferServerCipherSuites:
                          type: boolean
                        curvePreferences:
                          type: array
                          items:
                            type: string
                    httpConfig:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        http2:
                          type: boolean
                        headers:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            contentSecurityPolicy:
                              type: string
                            strictTransportSecurity:
                              type: string
                            xContentTypeOptions:
                              type: string
                              enum:
                                - ""
                                - NoSniff
                            xFrameOptions:
                              type: string
                              enum:
                                - ""
                                - Deny
                                - SameOrigin
                            xXSSProtection:
                              type: string
                    pageTitle:
                      type: string
                    maxConnections:
                      type: integer
                      minimum: 0
                reloadStrategy:
                  type: string
                  enum:
                    - HTTP
                    - ProcessSignal
                maximumStartupDurationSeconds:
                  type: integer
                  minimum: 60
                mode:
                  type: string
                  enum:
                    - StatefulSet
                    - DaemonSet
            status:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties:
                replicas:
                  type: integer
                updatedReplicas:
                  type: integer
                availableReplicas:
                  type: integer
                unavailableReplicas:
                  type: integer
                paused:
                  type: boolean
                selector:
                  type: string
                conditions:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - type
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - lastTransitionTime
                    x-kubernetes-preserve-unknown-fields: true
                    properties:
                      type:
                        type: string
                      status:
                        type: string
                      lastTransitionTime:
                        type: string
                      reason:
                        type: string
                      message:
                        type: string
                      observedGeneration:
                        type: integer
                shards:
                  type: integer
                shardStatuses:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - shardID
                  items:
                    type: object
                    required:
                      - shardID
                    x-kubernetes-preserve-unknown-fields: true
                    properties:
                      shardID:
                        type: string
                      replicas:
                        type: integer
                      updatedReplicas:
                        type: integer
                      availableReplicas:
                        type: integer
                      unavailableReplicas:
                        type: integer
