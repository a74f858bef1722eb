import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { toYaml } from "../../infra/yaml.ts";

/** The path of a file that lasts as long as the test. It holds text, bytes, or a list of objects as YAML. */
export function fileWith(content, name = "input.yaml") {
  const folder = mkdtempSync(join(tmpdir(), "promfn-files-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), Array.isArray(content) ? content.map(toYaml).join("---\n") : content);
  return join(folder, name);
}

export const secret = (name, stringData) => ({ apiVersion: "v1", kind: "Secret", metadata: { name }, stringData });
