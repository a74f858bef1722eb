import { execFileSync } from "node:child_process";

function liveProcesses() {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat=,args="], { encoding: "utf8" }).trim().split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith("Z"))
    .map(([pid, parent, , ...args]) => ({ pid: Number(pid), parent: Number(parent), command: args.join(" ") }));
}

export const descendantsOf = (pid, all = liveProcesses()) =>
  all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...descendantsOf(child.pid, all)]);

export function survivorsOf(processes) {
  const live = liveProcesses();
  return processes.filter(({ pid, command }) => live.some((other) => other.pid === pid && other.command === command));
}
