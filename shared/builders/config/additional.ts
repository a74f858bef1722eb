// Config that the Prometheus's owner wrote by hand, in Secrets. Each entry is checked as the server would check it.
import yaml from "js-yaml";
import { Invalid } from "../../api/invalid.ts";
import type { ParsedPrometheus, PrometheusSpec } from "../../api/prometheus.ts";
import { isJsonObject, type JsonObject } from "../../kube/objects.ts";
import { nameScheme } from "../checks/label-names.ts";
import { clientBlock } from "./client/http-client.ts";
import { FROM_SECRET } from "./config-secret.ts";
import { discoverySettings } from "./discovery/index.ts";
import { piece } from "./gzip.ts";
import type { JobContext } from "./jobs/context.ts";
import { consistentWith, jobSettings } from "./jobs/job-settings.ts";
import type { Job } from "./jobs/pipeline.ts";
import { optionalSharding, type Sharding } from "./jobs/sharding.ts";
import { relabelRules } from "./relabeling.ts";
import { type Alerting, alertmanagerSettings } from "./server/alerting.ts";
import type { ServerConfig } from "./server/server-config.ts";
import { isSet, type Rule } from "./settings/block.ts";
import { json } from "./settings/json.ts";
import { describeKey, type Resolved, resolve, type Source, textOf } from "./settings/references.ts";
import type { Scope } from "./settings/scope.ts";
import { text } from "./settings/values.ts";
import { expansions } from "./settings/variables.ts";
import { onlyIfTrusted } from "./trusted-keys.ts";

export interface Additional extends Alerting {
  jobs: Job[];
  rejected: { source: Source; message: string }[];
}

type Field = "additionalScrapeConfigs" | "additionalAlertManagerConfigs" | "additionalAlertRelabelConfigs";

/** Prometheus reads a scalar by the type of its key, so `010` or `no` stays text here until the key is known. */
const { types } = yaml as unknown as { types: Record<"null" | "merge", yaml.Type> };
export const SCALARS_AS_TEXT = yaml.FAILSAFE_SCHEMA.extend({ implicit: [types.null, types.merge] });

function entriesOf(resolved: Resolved, at: string, scope: Scope): unknown[] {
  let documents: unknown[];
  try {
    documents = yaml.loadAll(textOf(resolved, at), undefined, { schema: SCALARS_AS_TEXT });
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    // The parser's own message quotes the text.
    throw new Invalid(at, `${describeKey(resolved)} is not valid YAML, at line ${(error.mark?.line ?? 0) + 1}`);
  }
  const [entries, ...later] = documents.filter((document) => document !== undefined && document !== null);
  if (later.length > 0) scope.warnings.push(`${at}: only the first YAML document of ${describeKey(resolved)} is read`);
  if (entries === undefined) return [];
  if (!Array.isArray(entries)) throw new Invalid(at, `${describeKey(resolved)} must hold a YAML list`);
  return entries;
}

function read(spec: PrometheusSpec, field: Field, scope: Scope): { source?: Resolved; entries: unknown[] } {
  const reference = spec[field];
  if (!reference) return { entries: [] };
  const values = scope.lookup({ kind: "Secret", namespace: scope.namespace, name: reference.name });
  if (reference.optional && !(values && Object.hasOwn(values, reference.key))) return { entries: [] };
  const source = resolve(reference, `spec.${field}`, scope);
  return { source, entries: source ? entriesOf(source, `spec.${field}`, scope) : [] };
}

/** With no relabelings to mend it, a target must already be an address. */
const targetsAreAddresses: Rule = (config, { scope, invalid }) => {
  if (isSet(config.relabel_configs)) return;
  const targets = ((config.static_configs ?? []) as { targets?: string[] }[]).flatMap(({ targets = [] }) => targets);
  if (targets.some((target) => expansions(target, scope.variables).some((each) => each.includes("/")))) {
    throw invalid("static_configs", "a target must be host:port, with no scheme or path");
  }
};

const discovering = { ...discoverySettings, relabel_configs: relabelRules };
const rawAlertmanager = clientBlock({ ...alertmanagerSettings, ...discovering }, targetsAreAddresses);
const rawJob = clientBlock({
  job_name: { ...text, required: true },
  ...jobSettings,
  ...discovering,
  metric_relabel_configs: relabelRules,
});

/** One job in the server's own syntax, checked. Throws `Invalid`. */
export function rawJobFrom(entry: unknown, at: string, global: JsonObject, outer: Scope, sharding?: Sharding) {
  if (!isJsonObject(entry)) throw new Invalid(at, "must be a map");
  const scheme = entry.metric_name_validation_scheme;
  const scope = typeof scheme === "string" ? { ...outer, names: nameScheme(outer.servers.oldest, scheme) } : outer;
  const job = rawJob.translate(entry, at, scope);
  const own = (job.relabel_configs ?? []) as JsonObject[];
  const rules = [...own, ...(sharding ? optionalSharding(sharding, own) : [])];
  if (rules.length > 0) job.relabel_configs = rules;
  rawJob.check(job, at, scope, consistentWith(global), targetsAreAddresses);
  return job;
}

function jobFrom(entry: unknown, at: string, { global, sharding }: JobContext, scope: Scope): Job {
  const job = rawJobFrom(entry, at, global, scope, sharding);
  const name = String(job.job_name);
  return piece(expansions(name, scope.variables)[0] ?? name, FROM_SECRET + json(job, scope.variables).text);
}

/** @param generated the names of the jobs that monitors gave */
export function additionalConfig(prometheus: ParsedPrometheus, server: ServerConfig, generated: string[]): Additional {
  const { spec } = prometheus;
  const scope = { ...server.scope, raw: true, unknownKey: onlyIfTrusted(prometheus) };
  const rejected: Additional["rejected"] = [];

  function eachAlone<T>(field: Field, convert: (entry: unknown, at: string) => T): T[] {
    const { source, entries } = read(spec, field, scope);
    return entries.flatMap((entry, index) => {
      try {
        return [convert(entry, `${field}[${index}]`)];
      } catch (error) {
        if (!(error instanceof Invalid && source)) throw error;
        rejected.push({
          source,
          message: `${error.message}; that entry of key ${JSON.stringify(source.key)} is left out`,
        });
        return [];
      }
    });
  }

  const names = new Set(generated);
  const jobs = eachAlone("additionalScrapeConfigs", (entry, at) => {
    const job = jobFrom(entry, at, server.context, scope);
    if (names.has(job.name)) throw new Invalid(`${at}.job_name`, "is the name of an earlier job");
    names.add(job.name);
    return job;
  });
  const alertmanagers = eachAlone("additionalAlertManagerConfigs", (entry, at) =>
    rawAlertmanager.convert(entry, at, scope),
  );
  // Each rule builds on those before it, so one cannot be left out alone.
  const { entries } = read(spec, "additionalAlertRelabelConfigs", scope);
  const alert_relabel_configs = relabelRules.convert(entries, "spec.additionalAlertRelabelConfigs", scope) as unknown[];
  return { jobs, alertmanagers, alert_relabel_configs, rejected };
}
