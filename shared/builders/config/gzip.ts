// Gzip streams may be joined end to end. So the config is packed in members of about 100 jobs, and an edit packs one.
import { gzipSync } from "node:zlib";

export interface Piece {
  name: string;
  text: string;
  /** Follows from the name, so that adding a piece moves no other boundary. */
  startsMember: boolean;
}

export const piece = (name: string, text: string): Piece => ({
  name,
  text,
  startsMember: hash(name) % PIECES_PER_MEMBER === 0,
});

const PIECES_PER_MEMBER = 100;
const OS_BYTE = 9;
const UNIX = 3;

const packedBefore = new WeakMap<Piece, { frame: string; pieces: Piece[]; packed: Buffer }>();

export function gzip(text: string, level = 6): Buffer {
  const packed = gzipSync(text, { level });
  // The one byte of the header that would differ between machines.
  packed[OS_BYTE] = UNIX;
  return packed;
}

/** `head`, then the pieces with `separator` between them, then `tail`. */
export interface Joined {
  head: string;
  pieces: Piece[];
  separator: string;
  tail: string;
}

const join = (pieces: Piece[], separator: string) => pieces.map(({ text }) => text).join(separator);

export const textOf = ({ head, pieces, separator, tail }: Joined) => head + join(pieces, separator) + tail;

export function gzipInMembers(joined: Joined): Buffer {
  const { head, pieces, separator, tail } = joined;
  const runs = split(pieces);
  const [first = [], last = []] = [runs.shift(), runs.pop()];
  if (last.length === 0) return gzip(textOf(joined));
  return Buffer.concat([
    member(first, head, separator, ""),
    ...runs.map((run) => member(run, separator, separator, "")),
    member(last, separator, separator, tail),
  ]);
}

function split(pieces: Piece[]): Piece[][] {
  const starts: number[] = [];
  pieces.forEach(({ startsMember }, index) => {
    if (startsMember || index === 0) starts.push(index);
  });
  return starts.map((start, index) => pieces.slice(start, starts[index + 1]));
}

function member(pieces: Piece[], before: string, separator: string, after: string): Buffer {
  const [anchor] = pieces;
  const frame = `${before}${after}`;
  const known = anchor && packedBefore.get(anchor);
  const isSame = known?.frame === frame && known.pieces.length === pieces.length;
  if (isSame && known.pieces.every((each, index) => each === pieces[index])) return known.packed;
  // zlib returns a view of a much larger buffer, which the memo would keep alive.
  const packed = Buffer.from(gzip(before + join(pieces, separator) + after));
  if (anchor) packedBefore.set(anchor, { frame, pieces, packed });
  return packed;
}

/** FNV-1a. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value >>> 8;
}
