/** What a piece of a pattern comes to. No tree is kept. `size` and `height` may be above Go's, but never below. */
export interface Shape {
  /** Whether it matches the empty string. */
  empty: boolean;
  /** Instructions, once compiled. */
  size: number;
  /** The depth of Go's tree. */
  height: number;
  /** The greatest product of nested counted repeats. */
  copies: number;
}

export const leaf = (empty: boolean, size = 1): Shape => ({ empty, size, height: 1, copies: 1 });

const greatest = (shapes: Shape[], field: "height" | "copies") =>
  shapes.reduce((most, shape) => Math.max(most, shape[field]), 1);
const totalSize = (shapes: Shape[]) => shapes.reduce((sum, { size }) => sum + size, 0);

const sequence = (parts: Shape[]): Shape => ({
  empty: parts.every(({ empty }) => empty),
  size: Math.max(1, totalSize(parts)),
  height: greatest(parts, "height") + 1,
  copies: greatest(parts, "copies"),
});

/** Go pulls out what branches begin with, and goes two levels deeper at each fork. A fork takes a branch and a step. */
const mostForks = (branches: Shape[]) =>
  branches
    .map(({ size }) => size)
    .sort((a, b) => b - a)
    .reduce((most, size, longer) => Math.min(most, longer + size), branches.length - 1);

export function alternatives(branches: Shape[][]): Shape {
  const shapes = branches.map(sequence);
  return {
    empty: shapes.some(({ empty }) => empty),
    size: totalSize(shapes) + shapes.length + 1,
    height: greatest(shapes, "height") + 1 + 2 * mostForks(shapes),
    copies: greatest(shapes, "copies"),
  };
}

/** @param most `Infinity` for no limit */
export function repeated({ empty, size, height, copies }: Shape, least: number, most: number): Shape {
  const times = Math.max(1, most === Infinity ? least : most);
  return {
    empty: empty || least === 0,
    size: times * size + (most === Infinity ? 2 : most - least),
    height: height + 1,
    copies: most === 0 ? 1 : copies * times,
  };
}
