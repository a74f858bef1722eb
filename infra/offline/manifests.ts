import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import yaml from "js-yaml";
import { messageOf } from "../../shared/kube/api-error.ts";
import { isJsonObject, type KubeObject } from "../../shared/kube/objects.ts";

export class UnreadableFile extends Error {}

/** The objects in files, in folders (recursively) and, for `-`, on standard input. */
export const readManifests = (paths: string[]): KubeObject[] => paths.flatMap(filesIn).flatMap(readFile);

function filesIn(path: string): string[] {
  if (path === "-" || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  return readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(ya?ml|json)$/i.test(name))
    .sort()
    .map((name) => join(path, name))
    .filter((file) => !statSync(file, { throwIfNoEntry: false })?.isDirectory());
}

function readFile(path: string): KubeObject[] {
  try {
    return parseManifests(readFileSync(path === "-" ? 0 : path, "utf8"));
  } catch (error) {
    // A YAML error goes on to quote the file, which may hold a Secret.
    throw new UnreadableFile(`${path}: ${messageOf(error).split("\n")[0]}`);
  }
}

const TRUE = /^(y|Y|yes|Yes|YES|on|On|ON|true|True|TRUE)$/;
const FALSE = /^(n|N|no|No|NO|off|Off|OFF|false|False|FALSE)$/;

/** kubectl reads YAML 1.1, where a bare `no` or `on` is a boolean, even as a key. */
const AS_KUBECTL_READS = yaml.CORE_SCHEMA.extend({
  implicit: [
    new yaml.Type("tag:yaml.org,2002:bool", {
      kind: "scalar",
      resolve: (text) => TRUE.test(text) || FALSE.test(text),
      construct: (text) => TRUE.test(text),
    }),
  ],
});

export const parseManifests = (text: string): KubeObject[] =>
  yaml.loadAll(text, undefined, { schema: AS_KUBECTL_READS }).flatMap(objectsIn);

function objectsIn(document: unknown): KubeObject[] {
  if (!isJsonObject(document) || typeof document.kind !== "string" || typeof document.apiVersion !== "string")
    return [];
  if (document.kind.endsWith("List") && Array.isArray(document.items)) return document.items.flatMap(objectsIn);
  const named = isJsonObject(document.metadata) && typeof document.metadata.name === "string";
  return named ? [document as unknown as KubeObject] : [];
}
