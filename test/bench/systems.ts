// The rows of an optional system. It has no peer to be held against.
import { startFunction } from "./contenders.ts";
import { report, requestsDuring, timed, usageOf } from "./measure.ts";

/**
 * Times the function `name` over objects that already exist: sweeps until one writes nothing, then one more.
 * `load` names those objects in the table, `env` has further settings, and `verify` throws unless the result is whole.
 */
export async function systemRows(bench, { name, load, env = {}, verify }) {
  const target = await startFunction(bench, name, { PROMFN_SYSTEMS: name, ...env });
  const sweep = () => requestsDuring(bench.client, () => timed(target.sweep));
  try {
    let toConverge = 0;
    for (let round = 1; ; round++) {
      const { result, writes } = await sweep();
      if (writes === 0) break;
      if (round === 10) throw new Error(`${name} never stops writing`);
      toConverge += result;
    }
    await verify();
    const converged = await sweep();
    report(`${load}: time to converge`, "ms", toConverge);
    report(`${load}: converged sweep`, "ms", converged.result);
    report(`${load}: writes in a converged sweep`, "", converged.writes);
    report(`${load}: peak memory`, "MiB", usageOf(target.pid).peakMiB);
  } finally {
    await target.stop();
  }
}
