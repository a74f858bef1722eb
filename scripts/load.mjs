import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { build } from "esbuild";

/** The exports of a TypeScript module, which Node 20 cannot run by itself. */
export async function load(path) {
  const outfile = resolve(`dist/load-${basename(path, ".ts")}.cjs`);
  await build({ entryPoints: [path], outfile, bundle: true, platform: "node" });
  try {
    return createRequire(import.meta.url)(outfile);
  } finally {
    rmSync(outfile);
  }
}
