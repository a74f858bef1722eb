// The built files, run as users run them.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { createInterface } from "node:readline";

/** Runs the CLI with no variables but `env`, so that it cannot find the user's own cluster. */
export function promfnCli(args, env = {}): Promise<{ code: number; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    const options = { env: { HOME: "/nonexistent", ...env } };
    execFile(process.execPath, ["dist/promfn.cjs", ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code) : 0, stdout, stderr }),
    );
  });
}

/** One function's bundle in a process of its own, on a free loopback port. */
export async function startBuiltFunction(name, env) {
  const child = spawn(process.execPath, [`dist/functions/${name}.cjs`], {
    env: { PORT: "0", PROMFN_HOST: "127.0.0.1", ...env },
  });
  const exited = once(child, "exit").then(([code]) => code);
  const [line] = await once(createInterface(child.stderr), "line");
  if (!line.includes("listening")) throw new Error(line);
  const ending = (signal) => () => {
    child.kill(signal);
    return exited;
  };
  return { url: `http://127.0.0.1:${JSON.parse(line).port}`, stop: ending("SIGTERM"), kill: ending("SIGKILL") };
}

/** Routes by Host, as Knative's local gateway does. `routes` maps a host to a URL; it also serves as an HTTP proxy. */
export async function startHostGateway(routes) {
  const requests = [];
  const server = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const [host] = headers.host.split(":");
    const { pathname, search } = new URL(incoming.url, "http://gateway");
    requests.push({ host, pathname, authorization: headers.authorization });
    if (!routes.has(host)) return outgoing.writeHead(404).end();
    const forwarded = request(routes.get(host) + pathname + search, { method, headers, agent: false }, (response) =>
      response.pipe(outgoing.writeHead(response.statusCode, response.headers)),
    );
    incoming.pipe(forwarded.on("error", () => outgoing.writeHead(502).end()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, requests, stop };
}
