// Node 20 cannot run TypeScript, so the benchmark is bundled first.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";

const outfile = join(mkdtempSync(join(tmpdir(), "promfn-bench-")), "bench.cjs");
buildSync({ entryPoints: ["test/bench/main.ts"], outfile, bundle: true, platform: "node", logLevel: "error" });
const { status } = spawnSync(process.execPath, [outfile, ...process.argv.slice(2)], { stdio: "inherit" });
rmSync(dirname(outfile), { recursive: true });
process.exit(status ?? 1);
