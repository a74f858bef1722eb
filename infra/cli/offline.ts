import { gunzipSync } from "node:zlib";
import { type Command, Option } from "commander";
import yaml from "js-yaml";
import { Prometheus } from "../../shared/api/kinds.ts";
import { baseName } from "../../shared/builders/workload/identity.ts";
import { Secret } from "../../shared/kube/kinds.ts";
import { parseKey } from "../../shared/runtime/resync.ts";
import { SYSTEMS } from "../../shared/runtime/settings.ts";
import { enabledFunctions } from "../functions.ts";
import { readManifests } from "../offline/manifests.ts";
import { type Finding, type OfflineResult, runOffline } from "../offline/run.ts";
import { toYaml } from "../yaml.ts";
import { print, say, settingsFrom, UsageError, withExample, withSettings } from "./options.ts";

interface FileOptions {
  filename: string[];
  namespace?: string;
}

const readingFiles = (command: Command) =>
  withSettings(command)
    .requiredOption("-f, --filename <path...>", "files, folders (read recursively), or - for standard input")
    .option("-n, --namespace <name>", "the namespace of objects that name none", "default");

function run(options: FileOptions): Promise<OfflineResult> {
  const settings = { ...settingsFrom(options), systems: [...SYSTEMS] };
  const { filename, namespace } = options;
  return runOffline(readManifests(filename), { functions: enabledFunctions(settings), settings, namespace });
}

const line = ({ object, message }: Finding) => `${object}: ${message}`;

export function addRender(program: Command) {
  const command = readingFiles(program.command("render"))
    .description("print what promfn would generate from files, with no cluster")
    .addOption(new Option("-o, --output <format>", "the format").choices(["yaml", "json"]).default("yaml"))
    .option("--config <NS/NAME>", "print only that Prometheus's prometheus.yaml")
    .action(async (options: FileOptions & { output: string; config?: string }) => {
      const result = await run(options);
      for (const rejection of result.rejections) say(line(rejection));
      for (const warning of result.warnings) say(`warning: ${line(warning)}`);
      const json = options.output === "json";
      if (options.config) {
        const config = await configOf(result, options.config, options.namespace);
        print(json ? JSON.stringify(config, undefined, 2) : toYaml(config));
      } else if (json) print(JSON.stringify({ apiVersion: "v1", kind: "List", items: result.generated }, undefined, 2));
      else process.stdout.write(result.generated.map(toYaml).join("---\n"));
    });
  withExample(command, "promfn render -f manifests/ --config monitoring/main");
}

export function addCheck(program: Command) {
  const command = readingFiles(program.command("check"))
    .description("list what promfn would reject in files, with no cluster; exit 1 if there is anything")
    .action(async (options: FileOptions) => {
      const { rejections, warnings } = await run(options);
      for (const warning of warnings) say(`warning: ${line(warning)}`);
      for (const rejection of rejections) print(line(rejection));
      if (rejections.length > 0) process.exitCode = 1;
    });
  withExample(command, "helm template ./chart | promfn check -f - -f prometheus.yaml");
}

async function configOf({ store }: OfflineResult, key: string, defaultNamespace?: string): Promise<unknown> {
  const parsed = parseKey(key);
  if (!parsed) throw new UsageError(`--config takes NAMESPACE/NAME, not "${key}"`);
  const namespace = parsed.namespace ?? defaultNamespace;
  const server = await store.get(Prometheus, { namespace, name: parsed.name });
  if (!server) throw new UsageError(`the files have no Prometheus ${namespace}/${parsed.name}`);
  const packed = (await store.get(Secret, { namespace, name: baseName(server) }))?.data?.["prometheus.yaml.gz"];
  const text = packed ? gunzipSync(Buffer.from(packed, "base64")).toString() : "";
  if (!text)
    throw new Error(`Prometheus ${key} has no generated config: it is invalid, paused or selects no kind of monitor`);
  return yaml.load(text);
}
