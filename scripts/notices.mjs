// The bundles hold other people's code, whose licences ask that their text goes with it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The licence of every package that esbuild read for these builds. */
export function noticesFor(metafiles) {
  const inputs = metafiles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(inputs.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  return ["promfn's bundles include code from these packages.\n", ...notices].join(`\n${"=".repeat(80)}\n`);
}

function noticeOf(folder) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const { name, version, license } = JSON.parse(read("package.json"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.length > 0 ? files.sort().map(read) : ["The package has no licence file of its own.\n"];
  return [`${name} ${version} (${license})\n`, ...texts].join("\n");
}
