// Builds dist/promfn.cjs and one bundle per function. CommonJS, because pino and cloudevents call require().
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { noticesFor } from "./scripts/notices.mjs";

const common = { bundle: true, platform: "node", target: "node20", format: "cjs", logLevel: "warning", metafile: true };

/** Replaces the named imports of one file of @kubernetes/client-node, which would more than double the start time. */
function trimKubeConfig(imports) {
  const stub = `
    class Unavailable { constructor() { throw new Error("proxy-url in a kubeconfig is not supported here"); } }
    export { Unavailable as SocksProxyAgent, Unavailable as HttpProxyAgent, Unavailable as HttpsProxyAgent };
    export class OpenIDConnectAuth { isAuthProvider() { return false; } }
    export let createConfiguration, ServerConfiguration, Headers;`;
  return {
    name: "trim-kubeconfig",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /./ }, ({ path, importer }) =>
        /client-node.dist.config\.js$/.test(importer) && imports.includes(path)
          ? { path: "stub", namespace: "trimmed" }
          : undefined,
      );
      onLoad({ filter: /./, namespace: "trimmed" }, () => ({ contents: stub }));
    },
  };
}

const generatedApi = ["./gen/index.js", "node-fetch"];
const workstationOnly = ["./oidc_auth.js", "socks-proxy-agent", "hpagent"];

const functionBundle = (name) =>
  build({
    ...common,
    stdin: {
      contents: `import fn from "./functions/${name}/index.ts"; import { main } from "./shared/runtime/main.ts"; main(fn);`,
      resolveDir: ".",
    },
    outfile: `dist/functions/${name}.cjs`,
    minify: true,
    plugins: [trimKubeConfig([...generatedApi, ...workstationOnly])],
  });

rmSync("dist", { recursive: true, force: true });
const built = await Promise.all([
  build({
    ...common,
    entryPoints: ["infra/cli/main.ts"],
    outfile: "dist/promfn.cjs",
    banner: { js: "#!/usr/bin/env node" },
    loader: { ".yaml": "text" },
    plugins: [trimKubeConfig(generatedApi)],
  }),
  ...readdirSync("functions").map(functionBundle),
]);
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesFor(built.map(({ metafile }) => metafile)));
