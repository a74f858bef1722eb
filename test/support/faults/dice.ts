import { createHash } from "node:crypto";

/** Random choices that follow from a seed. */
export function dice(seed) {
  let thrown = 0;
  const next = () => createHash("sha256").update(`${seed} ${thrown++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit) => Math.floor(next() * limit);
  return { below, chance: (odds) => next() < odds, pick: (items) => items[below(items.length)] };
}

/** Counts by name. */
export class Tally {
  readonly counts = {};

  add(name) {
    this.counts[name] = (this.counts[name] ?? 0) + 1;
  }
}
