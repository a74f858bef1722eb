// Monitors and specs that are valid on every version, and others in which anything may be wrong.
import fc from "fast-check";
import { discoveryExamples } from "./discovery-examples.ts";
import { kindNames, monitor, ref } from "./scraping.ts";

const pick = (...values) => fc.constantFrom(...values);
const few = (item) => fc.array(item, { maxLength: 3 });
/** Each field is there about one time in three. */
const some = (fields, always = {}) =>
  fc.record({
    ...Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [name, fc.oneof(pick(undefined), pick(undefined), value)]),
    ),
    ...always,
  });
const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));

const pieces = [
  "\n",
  '"',
  "\\",
  "$(POD_NAME)",
  "$(SHARD)",
  "$(",
  "${1}",
  "null",
  "~",
  "<<",
  "a: b",
  " #",
  "\u0085",
  "\u2028",
  "\0",
  "é",
  "😀",
  "010",
  "no",
  "a",
  "%",
];
export const anyText = fc.oneof(
  few(pick(...pieces)).map((all) => all.join("")),
  fc.string({ unit: "binary", maxLength: 5 }),
);
const name = pick("a", "on", "null", "__address__", "job_1");
const goodRegex = pick("(?i)a.*", "(?P<x>.+)", "[[:alpha:]]+", "\\pL", "a)(b", "null", "~", "$(SHARD)", "a\nb", "");
const url = pick("http://127.0.0.1:1", "https://u:p%40@localhost/a b?c=%", "http://[::1]:1/#x");

const goodRelabeling = fc.oneof(
  some(
    { sourceLabels: few(name), separator: anyText, regex: goodRegex, replacement: anyText },
    { targetLabel: fc.oneof(name, pick("${1}", "a_$1", "s$(SHARD)")) },
  ),
  some({ sourceLabels: few(name), regex: goodRegex }, { action: pick("keep", "Drop") }),
  some({ regex: goodRegex, replacement: pick("$1", "a_${1}") }, { action: pick("labelmap") }),
  some({ regex: goodRegex, sourceLabels: pick([]), separator: pick(";") }, { action: pick("labeldrop", "LabelKeep") }),
  some(
    { sourceLabels: few(name) },
    { action: pick("hashmod"), targetLabel: name, modulus: fc.integer({ min: 1, max: 9 }) },
  ),
);
const oddName = fc.oneof(name, name, pick("a-b", "1a", "", "$1", "$(POD_NAME)", "k".repeat(1100)), anyText);
const oddRegex = fc.oneof(
  goodRegex,
  pick("(?=a)", "\\1", "a++", "a{1001}", "(?<n>a)", "[5-$(SHARD)]", "(", "(.*)"),
  anyText,
);
const anyRelabeling = some(
  {
    sourceLabels: few(oddName),
    separator: anyText,
    regex: oddRegex,
    modulus: pick(0, 2),
    replacement: fc.oneof(oddName, anyText),
  },
  {
    action: pick(
      "replace",
      "keep",
      "hashmod",
      "labelmap",
      "labeldrop",
      "Lowercase",
      "uppercase",
      "keepequal",
      "DropEqual",
    ),
    targetLabel: fc.option(oddName, { nil: undefined }),
  },
);

const stored = pick(ref("password"), ref("awkward", "texts"));
const auth = {
  basicAuth: fc.record({ username: stored, password: stored }),
  authorization: some({ type: pick("Bearer", "Token") }, { credentials: stored }),
  oauth2: some(
    { scopes: few(anyText), endpointParams: fc.dictionary(anyText, anyText, { maxKeys: 2 }), proxyUrl: url },
    { clientId: pick({ secret: ref("user") }), clientSecret: stored, tokenUrl: url },
  ),
};
const goodTls = merged(
  some({
    ca: pick({ secret: ref("crt") }),
    serverName: anyText,
    insecureSkipVerify: fc.boolean(),
    minVersion: pick("TLS11"),
    maxVersion: pick("TLS13"),
  }),
  pick({}, { cert: { secret: ref("crt") }, keySecret: ref("key") }),
);
const goodEndpoint = merged(
  some({
    relabelings: few(goodRelabeling),
    metricRelabelings: few(goodRelabeling),
    path: anyText,
    scheme: pick("http", "HTTPS"),
    tlsConfig: goodTls,
    enableHttp2: fc.boolean(),
  }),
  pick(
    {},
    { interval: "5s" },
    { interval: "", scrapeTimeout: "30s" },
    { interval: "0", scrapeTimeout: "0" },
    { interval: "1h30m", scrapeTimeout: "90m" },
  ),
  fc.oneof(pick({}), ...Object.entries(auth).map(([field, value]) => fc.record({ [field]: value }))),
  fc.oneof(
    pick({}, { proxyFromEnvironment: true }),
    some({ noProxy: anyText, proxyConnectHeader: pick({ "X-A": [ref("user")] }) }, { proxyUrl: url }),
  ),
);

const oddRef = pick(
  ref("crt"),
  ref("key"),
  ref("otherKey"),
  ref("user"),
  ref("absent"),
  ref("a", "absent"),
  ref("", ""),
  ref("empty", "texts"),
);
const oddUrl = fc.oneof(
  url,
  anyText.map((text) => `http://${text}`),
  anyText.map((text) => `http://localhost/${text}`),
  pick("http://a:b", "http://[x]", "socks5://a b"),
);
const oddDuration = pick("", "0", "0s", "1s", "45s", "2m", "300y", "1s1m");
const version = pick("TLS10", "TLS13");
const protocol = pick("PrometheusProto", "PrometheusText1.0.0", "OpenMetricsText1.0.0");
const oddClient = {
  basicAuth: some({ username: oddRef, password: oddRef }),
  authorization: some({ type: pick("basic", " Basic ", "", "x"), credentials: oddRef }),
  oauth2: fc.record({ clientId: some({ secret: oddRef }), clientSecret: oddRef, tokenUrl: oddUrl }),
  tlsConfig: some({
    ca: some({ secret: oddRef }),
    cert: some({ secret: oddRef }),
    keySecret: oddRef,
    minVersion: version,
    maxVersion: version,
  }),
  proxyUrl: oddUrl,
  noProxy: anyText,
  proxyFromEnvironment: fc.boolean(),
};
/** One or two of the fields: with more, nearly everything would be rejected. */
const oneOrTwo = (fields) =>
  fc
    .array(fc.oneof(...Object.entries(fields).map(([field, value]) => fc.record({ [field]: value }))), {
      minLength: 1,
      maxLength: 2,
    })
    .map((all) => Object.assign({}, ...all));
const oddEndpoint = oneOrTwo({
  ...oddClient,
  relabelings: fc.tuple(anyRelabeling),
  metricRelabelings: fc.tuple(anyRelabeling),
  interval: oddDuration,
  scrapeTimeout: oddDuration,
});

const goodJob = some({
  sampleLimit: fc.nat(),
  keepDroppedTargets: fc.nat(),
  scrapeProtocols: fc.uniqueArray(protocol),
  fallbackScrapeProtocol: protocol,
  scrapeClassicHistograms: fc.boolean(),
  scrapeNativeHistograms: fc.boolean(),
  convertClassicHistogramsToNHCB: fc.boolean(),
  nativeHistogramMinBucketFactor: pick(2, "1.1", "1100m"),
});
const selecting = {
  selector: pick(
    { matchLabels: { "a.b/c": "1.0" } },
    { matchExpressions: [{ key: "a", operator: "NotIn", values: ["", "b"] }] },
  ),
  selectorMechanism: pick("RoleSelector"),
  namespaceSelector: some({ any: fc.boolean(), matchNames: few(anyText) }),
  attachMetadata: some({ node: fc.boolean() }),
  jobLabel: anyText,
  bodySizeLimit: pick("0", ".5MB", "1GiB"),
};
const oldDiscovery = Object.entries(discoveryExamples).filter(([, [since]]) => since === "2.34");
const goodOwn = {
  ServiceMonitor: some({ ...selecting, serviceDiscoveryRole: pick("EndpointSlice"), targetLabels: pick(["a.b/c"]) }),
  PodMonitor: some({ ...selecting, podTargetLabels: pick(["a.b/c"]) }),
  Probe: some({ jobName: anyText, module: anyText, params: few(fc.record({ name, values: few(anyText) })) }),
  ScrapeConfig: merged(
    some({
      jobName: anyText,
      params: fc.dictionary(anyText, few(anyText), { maxKeys: 2 }),
      nameValidationScheme: pick("UTF8", "Legacy"),
    }),
    pick(...oldDiscovery.map(([field, [, block]]) => ({ [field]: [block] }))),
  ),
};

const labels = fc.dictionary(oddName, anyText, { maxKeys: 2 });
const role = pick("Pod", "Node", "Service", "Endpoints");
const selectorText = fc
  .array(pick("a", "a", "=", "!=", "==", ",", " in ", "(", ")", "!", " ", "\\", "b/c", ">1", "-"), { maxLength: 5 })
  .map((all) => all.join(""));
/** An example with one field taken out, emptied, or given odd client settings. */
const oddDiscovery = pick(...Object.entries(discoveryExamples)).chain(([field, [, block]]) =>
  fc
    .oneof(
      fc
        .tuple(pick(...Object.keys(block)), fc.oneof(pick(undefined, "", 0, [], "0"), anyText))
        .map(([key, value]) => ({ [key]: value })),
      oneOrTwo(oddClient),
    )
    .map((change) => ({ [field]: [{ ...block, ...change }] })),
);
const oddOwn = {
  ServiceMonitor: oneOrTwo({
    targetLabels: few(oddName),
    bodySizeLimit: pick("7EB", "9EB"),
    endpoints: fc.tuple(
      some({
        port: oddRegex,
        targetPort: fc.oneof(oddRegex, fc.integer()),
        bearerTokenFile: anyText,
        bearerTokenSecret: oddRef,
        params: fc.dictionary(oddName, few(anyText), { maxKeys: 2 }),
      }),
    ),
  }),
  PodMonitor: oneOrTwo({
    podTargetLabels: few(oddName),
    scrapeProtocols: few(protocol),
    nativeHistogramMinBucketFactor: pick("1Ki", "-1", "x", "1e999", "1e-9"),
  }),
  Probe: oneOrTwo({
    targets: some({
      staticConfig: some({ labels, static: few(anyText) }),
      ingress: some({ relabelingConfigs: fc.tuple(anyRelabeling) }),
    }),
    prober: fc.record({ url: anyText }),
  }),
  ScrapeConfig: fc.oneof(
    { weight: 4, arbitrary: oddDiscovery },
    oneOrTwo({
      staticConfigs: fc.tuple(fc.record({ targets: few(anyText), labels })),
      nameValidationScheme: pick("UTF8", "Legacy"),
      nameEscapingScheme: pick("AllowUTF8", "Dots"),
    }),
    fc.record({
      kubernetesSDConfigs: fc.tuple(
        merged(
          oneOrTwo({
            ...oddClient,
            apiServer: fc.oneof(oddUrl, anyText),
            followRedirects: fc.boolean(),
            attachMetadata: pick({ node: true }),
            namespaces: pick({ ownNamespace: true }),
          }),
          fc.record({ role }),
        ),
      ),
    }),
    fc.record({
      kubernetesSDConfigs: fc.tuple(
        fc.record({
          role: pick("Pod"),
          attachMetadata: pick(undefined, { node: true }),
          selectors: fc.tuple(
            some({ label: selectorText, field: selectorText }, { role: pick("Pod", "Pod", "Pod", "Node") }),
          ),
        }),
      ),
    }),
  ),
};

const withoutUnset = (value) => JSON.parse(JSON.stringify(value));
const monitors = (parts) =>
  pick(...kindNames).chain((kind) =>
    parts(kind).map(([endpoint, spec]) =>
      withoutUnset(monitor(kind, "unnamed", withoutUnset(endpoint), withoutUnset(spec))),
    ),
  );

export const validMonitor = monitors((kind) => fc.tuple(goodEndpoint, merged(goodJob, goodOwn[kind])));
export const anyMonitor = monitors((kind) =>
  fc.oneof(fc.tuple(oddEndpoint, pick({})), fc.tuple(pick({}), oddOwn[kind])),
);

const uuid = pick("11111111-2222-3333-4444-555555555555", "", "x");
const headers = fc.dictionary(fc.oneof(pick("Authorization", "host", "X-A"), anyText), anyText, { maxKeys: 1 });
const remote = { ...oddClient, name: anyText, headers, bearerToken: anyText, remoteTimeout: oddDuration };
const withUrl = (fields) =>
  fc.array(merged(fc.record({ url }), oneOrTwo({ url: oddUrl, ...fields })), { minLength: 1, maxLength: 2 });
const size = fc.integer({ min: -1, max: 80 });

export const anySpec = oneOrTwo({
  scrapeInterval: oddDuration,
  scrapeTimeout: oddDuration,
  ruleQueryOffset: oddDuration,
  externalLabels: labels,
  replicaExternalLabelName: oddName,
  enforcedNamespaceLabel: oddName,
  enforcedKeepDroppedTargets: fc.nat(),
  podTargetLabels: few(oddName),
  scrapeProtocols: few(protocol),
  nameValidationScheme: pick("Legacy", "UTF8"),
  nameEscapingScheme: pick("AllowUTF8", "Values"),
  scrapeClassicHistograms: fc.boolean(),
  retentionSize: pick("0", "1.5GB", "9EB"),
  shards: pick(0, 3),
  runtime: pick({ goGC: -1 }),
  exemplars: fc.record({ maxSize: size }),
  tsdb: some({
    outOfOrderTimeWindow: oddDuration,
    staleSeriesCompactionThreshold: pick("0.5", 2),
    chunkEncoding: pick({ floats: "Xor" }),
  }),
  apiserverConfig: merged(
    fc.record({ host: fc.oneof(url, oddUrl, pick("localhost:1", "127.0.0.1:1")) }),
    oneOrTwo({ ...oddClient, oauth2: pick(undefined) }),
  ),
  scrapeClasses: fc.tuple(
    some(
      {
        authorization: pick({ credentialsFile: "/t" }),
        tlsConfig: some({ caFile: anyText, certFile: anyText, keyFile: anyText }),
        relabelings: fc.tuple(anyRelabeling),
        fallbackScrapeProtocol: protocol,
      },
      { name, default: pick(true) },
    ),
  ),
  remoteRead: withUrl({ ...remote, requiredMatchers: labels, filterExternalLabels: fc.boolean() }),
  remoteWrite: withUrl({
    ...remote,
    messageVersion: pick("V1.0", "V2.0"),
    roundRobinDNS: fc.boolean(),
    writeRelabelConfigs: fc.tuple(anyRelabeling),
    sigv4: some({
      region: name,
      accessKey: stored,
      secretKey: stored,
      externalId: name,
      roleArn: name,
      useFIPSSTSEndpoint: fc.boolean(),
    }),
    azureAd: some({
      scope: anyText,
      managedIdentity: some({ clientId: uuid }),
      sdk: some({ tenantId: uuid }),
      workloadIdentity: fc.record({ clientId: uuid, tenantId: uuid }),
      oauth: fc.record({ clientId: uuid, tenantId: uuid, clientSecret: stored }),
    }),
    queueConfig: some({
      capacity: size,
      minShards: size,
      maxShards: size,
      maxRetries: size,
      minBackoff: oddDuration,
      maxBackoff: oddDuration,
      sampleAgeLimit: oddDuration,
    }),
    metadataConfig: some({ sendInterval: oddDuration, maxSamplesPerSend: size }),
  }),
  alerting: fc.record({
    alertmanagers: fc.tuple(
      merged(
        fc.record({ name, port: fc.oneof(oddRegex, size) }),
        oneOrTwo({
          ...oddClient,
          oauth2: pick(undefined),
          apiVersion: pick("v1", "V2"),
          sigv4: pick({ region: "a" }),
          alertRelabelings: fc.tuple(anyRelabeling),
        }),
      ),
    ),
  }),
  tracingConfig: some(
    {
      clientType: pick("HTTP", "grpc"),
      samplingFraction: pick("0.1", 1),
      headers,
      compression: pick("Gzip"),
      timeout: oddDuration,
    },
    { endpoint: pick("127.0.0.1:1") },
  ),
  otlp: some({
    promoteAllResourceAttributes: fc.boolean(),
    promoteResourceAttributes: few(pick("a", " a", " ")),
    ignoreResourceAttributes: few(name),
    translationStrategy: pick("NoTranslation", "UnderscoreEscapingWithoutSuffixes"),
    labelNameUnderscoreSanitization: fc.boolean(),
    promoteScopeMetadata: fc.boolean(),
  }),
});

export const awkwardSecret = { awkward: pieces.join(""), empty: "" };
