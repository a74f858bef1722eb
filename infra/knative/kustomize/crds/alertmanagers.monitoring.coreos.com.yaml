# Written by `npm run generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: alertmanagers.monitoring.coreos.com
  labels:
    app.kubernetes.io/managed-by: promfn
    promfn.dev/version: "0.1.0"
spec:
  group: monitoring.coreos.com
  scope: Namespaced
  names:
    kind: Alertmanager
    plural: alertmanagers
    singular: alertmanager
    shortNames:
      - am
    categories:
      - prometheus-operator
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
        scale:
          specReplicasPath: .spec.replicas
          statusReplicasPath: .status.replicas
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
                configSecret:
                  type: string
                alertmanagerConfiguration:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    name:
                      type: string
                      minLength: 1
                    global:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        resolveTimeout:
                          type: string
                          pattern: ^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$
                        httpConfig:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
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
                            bearerTokenSecret:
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
                            enableHttp2:
                              type: boolean
                            followRedirects:
                              type: boolean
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
                        smtp:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            from:
                              type: string
                            hello:
                              type: string
                            authUsername:
                              type: string
                            authPassword:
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
                            authSecret:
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
                            authIdentity:
                              type: string
                            requireTLS:
                              type: boolean
                            forceImplicitTLS:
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
                            smartHost:
                              type: object
                              required:
                                - host
                                - port
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                host:
                                  type: string
                                  minLength: 1
                                port:
                                  type: string
                                  minLength: 1
                        slackApiUrl:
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
                        opsGenieApiUrl:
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
                        opsGenieApiKey:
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
                        pagerdutyUrl:
                          type: string
                          pattern: ^(http|https):\/\/.+$
                        jira:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            apiURL:
                              type: string
                              pattern: ^(http|https):\/\/.+$
                        mattermost:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            webhookURL:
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
                        rocketChat:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            apiURL:
                              type: string
                              pattern: ^(http|https):\/\/.+$
                            token:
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
                            tokenID:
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
                        telegram:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            apiURL:
                              type: string
                              pattern: ^(http|https):\/\/.+$
                        victorops:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            apiURL:
                              type: string
                              pattern: ^(http|https):\/\/.+$
                            apiKey:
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
                        webex:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            apiURL:
                              type: string
                              pattern: ^(http|https):\/\/.+$
                        wechat:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            apiURL:
                              type: string
                              pattern: ^(http|https):\/\/.+$
                            apiSecret:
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
                            apiCorpID:
                              type: string
                    templates:
                      type: array
                      items:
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
                alertmanagerConfigSelector:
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
                alertmanagerConfigNamespaceSelector:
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
                alertmanagerConfigMatcherStrategy:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    type:
                      default: OnNamespace
                      type: string
                      enum:
                        - OnNamespace
                        - OnNamespaceExceptForAlertmanagerNamespace
                        - None
                forceEnableClusterMode:
                  type: boolean
                additionalPeers:
                  type: array
                  items:
                    type: string
                clusterAdvertiseAddress:
                  type: string
                clusterLabel:
                  type: string
                clusterGossipInterval:
                  type: string
                  pattern: ^(0|(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$
                clusterPushpullInterval:
                  type: string
                  pattern: ^(0|(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$
                clusterPeerTimeout:
                  type: string
                  pattern: ^(0|(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$
                clusterTLS:
                  type: object
                  required:
                    - server
                    - client
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    server:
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
                    client:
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
                retention:
                  default: 120h
                  type: string
                  pattern: ^(0|(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$
                limits:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    maxSilences:
                      type: integer
                      minimum: 0
                    maxPerSilenceBytes:
                      type: string
                      pattern: ^(0|([0-9]*[.])?[0-9]+((K|M|G|T|E|P)i?)?B)$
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
                    getConcurrency:
                      type: integer
                      minimum: 0
                    timeout:
                      type: integer
                      minimum: 0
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
