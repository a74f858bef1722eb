// The ways in which a ScrapeConfig finds its targets.
import * as z from "zod";
import { duration, flag, keyReference, text, textMap, texts } from "./fields.ts";
import { basicAuth, httpUrl, oauth2, proxyFields, safeAuthorization, safeTlsConfig, scheme } from "./http-client.ts";
import { attachMetadata } from "./scraping.ts";

const blocks = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.strictObject(shape)).optional();

const name = z.string().min(1);
const secret = keyReference.optional();
const filters = blocks({ name, values: texts });
const refreshed = { refreshInterval: duration.optional() };
const polled = { ...refreshed, port: z.int().min(0).max(65535).optional() };

const transport = { ...proxyFields, tlsConfig: safeTlsConfig.optional(), followRedirects: flag, enableHTTP2: flag };
const tokenClient = { ...transport, authorization: safeAuthorization.optional(), oauth2: oauth2.optional() };
const client = { ...tokenClient, basicAuth: basicAuth.optional() };

const aws = { ...polled, region: text, accessKey: secret, secretKey: secret, roleARN: text };
const docker = { ...client, ...polled, host: name, filters };
const role = z.enum(["Pod", "Endpoints", "Ingress", "Service", "Node", "EndpointSlice"]);

export const discoveryFields = {
  staticConfigs: blocks({ targets: z.array(z.string()), labels: textMap }),
  fileSDConfigs: blocks({ ...refreshed, files: z.array(z.string()) }),
  httpSDConfigs: blocks({ ...client, ...refreshed, url: httpUrl }),
  dnsSDConfigs: blocks({ ...polled, names: z.array(name), type: z.enum(["A", "AAAA", "MX", "NS", "SRV"]).optional() }),
  kubernetesSDConfigs: blocks({
    ...client,
    role,
    apiServer: text,
    attachMetadata,
    namespaces: z.strictObject({ names: texts, ownNamespace: flag }).optional(),
    selectors: blocks({ role, label: text, field: text }),
  }),
  azureSDConfigs: blocks({
    ...client,
    ...polled,
    authenticationMethod: z.enum(["OAuth", "ManagedIdentity", "SDK", "WorkloadIdentity"]).optional(),
    environment: text,
    subscriptionID: name,
    tenantID: text,
    clientID: text,
    clientSecret: secret,
    resourceGroup: text,
  }),
  consulSDConfigs: blocks({
    ...client,
    ...refreshed,
    server: name,
    scheme,
    pathPrefix: text,
    tokenRef: secret,
    datacenter: text,
    namespace: text,
    partition: text,
    services: texts,
    tags: texts,
    tagSeparator: text,
    nodeMeta: textMap,
    filter: text,
    healthFilter: text,
    allowStale: flag,
  }),
  digitalOceanSDConfigs: blocks({ ...tokenClient, ...polled }),
  dockerSDConfigs: blocks({ ...docker, hostNetworkingHost: text, matchFirstNetwork: flag }),
  dockerSwarmSDConfigs: blocks({ ...docker, role: z.enum(["Services", "Tasks", "Nodes"]) }),
  ec2SDConfigs: blocks({ ...transport, ...aws, filters }),
  eurekaSDConfigs: blocks({ ...client, ...refreshed, server: httpUrl }),
  gceSDConfigs: blocks({ ...polled, project: name, zone: name, filter: text, tagSeparator: text }),
  hetznerSDConfigs: blocks({
    ...client,
    ...polled,
    role: z.enum(["hcloud", "Hcloud", "robot", "Robot"]),
    labelSelector: text,
  }),
  ionosSDConfigs: blocks({ ...tokenClient, ...polled, authorization: safeAuthorization, datacenterID: name }),
  kumaSDConfigs: blocks({
    ...client,
    ...refreshed,
    server: httpUrl,
    clientID: text,
    fetchTimeout: duration.optional(),
  }),
  lightSailSDConfigs: blocks({ ...client, ...aws, endpoint: text }),
  linodeSDConfigs: blocks({ ...tokenClient, ...polled, region: text, tagSeparator: text }),
  nomadSDConfigs: blocks({
    ...client,
    ...refreshed,
    server: httpUrl,
    namespace: text,
    region: text,
    allowStale: flag,
    tagSeparator: text,
  }),
  openstackSDConfigs: blocks({
    ...polled,
    role: z.enum(["Instance", "Hypervisor", "LoadBalancer"]),
    region: name,
    identityEndpoint: httpUrl.optional(),
    username: text,
    userid: text,
    password: secret,
    domainName: text,
    domainID: text,
    projectName: text,
    projectID: text,
    applicationCredentialName: text,
    applicationCredentialId: text,
    applicationCredentialSecret: secret,
    allTenants: flag,
    availability: z.enum(["Public", "public", "Admin", "admin", "Internal", "internal"]).optional(),
    tlsConfig: safeTlsConfig.optional(),
  }),
  ovhcloudSDConfigs: blocks({
    ...refreshed,
    service: z.enum(["VPS", "DedicatedServer"]),
    applicationKey: name,
    applicationSecret: keyReference,
    consumerKey: keyReference,
    endpoint: text,
  }),
  puppetDBSDConfigs: blocks({ ...client, ...polled, url: httpUrl, query: name, includeParameters: flag }),
  scalewaySDConfigs: blocks({
    ...transport,
    ...polled,
    role: z.enum(["Instance", "Baremetal"]),
    projectID: name,
    accessKey: name,
    secretKey: keyReference,
    apiURL: httpUrl.optional(),
    zone: text,
    nameFilter: text,
    tagsFilter: texts,
  }),
};
