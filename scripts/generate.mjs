// Rewrites the committed kustomize output from the functions' declarations and the resources' schemas.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { build } from "esbuild";

// Node 20 cannot run TypeScript.
const outfile = resolve("dist/generate.cjs");
await build({ entryPoints: ["infra/knative/kustomize.ts"], outfile, bundle: true, platform: "node" });
const { KUSTOMIZE_FOLDER, kustomizeFiles } = createRequire(import.meta.url)(outfile);
rmSync(outfile);

const files = kustomizeFiles();
rmSync(KUSTOMIZE_FOLDER, { recursive: true, force: true });
for (const [name, text] of files) {
  const path = join(KUSTOMIZE_FOLDER, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
console.log(`Wrote ${files.size} files to ${KUSTOMIZE_FOLDER}`);
