// The parts of a pattern that match one character: literals, escapes and classes.
import type { Scanner } from "./scanner.ts";
import { unicodeClassSince } from "./unicode.ts";

const CONTROLS: Record<string, number> = { a: 7, f: 12, n: 10, r: 13, t: 9, v: 11 };
const ESCAPE = /\\(?:0[0-7]{0,2}|[1-7][0-7]{1,2}|x[\da-fA-F]{2}|x\{[\da-fA-F]+\}|[afnrtv]|[\0-/:-@[-`{-\x7f])/y;
const POSIX_CLASS = /\[:\^?(?:alnum|alpha|ascii|blank|cntrl|digit|graph|lower|print|punct|space|upper|word|xdigit):\]/y;

/** Go caps the size of all the tables in a pattern together. */
const MOST_UNICODE_CLASSES = 2000;

export function readCharacterOrClass(scanner: Scanner): void {
  if (scanner.source[scanner.at] === "[") readBrackets(scanner);
  else if (!takeNamedClass(scanner)) readCharacter(scanner);
}

function readBrackets(scanner: Scanner): void {
  const start = scanner.at;
  scanner.take(/\[\^?/y);
  // A ] that comes first is a member.
  do {
    if (scanner.done) scanner.fail("missing closing ]", start);
    if (!takePosixClass(scanner) && !takeNamedClass(scanner)) readRange(scanner);
  } while (!scanner.take(/\]/y));
}

function readRange(scanner: Scanner): void {
  const start = scanner.at;
  const low = readCharacter(scanner);
  if (scanner.take(/-(?=[^\]])/y) && readCharacter(scanner) < low) scanner.fail("invalid character class range", start);
}

function takePosixClass(scanner: Scanner): boolean {
  const start = scanner.at;
  if (!scanner.source.startsWith("[:", start) || scanner.lastPosixEnd < start + 2) return false;
  if (scanner.take(POSIX_CLASS)) return true;
  scanner.take(/\[:.*?:\]/sy);
  return scanner.fail("unknown character class", start);
}

function takeNamedClass(scanner: Scanner): boolean {
  if (scanner.take(/\\[dswDSW]/y)) return true;
  const start = scanner.at;
  const piece = scanner.take(/\\[pP](?:\{[^}]*\}|.)/suy);
  if (!piece) return false;
  const name = piece.slice(2).replace(/^\{\^?(.*)\}$/s, "$1");
  scanner.need(unicodeClassSince(name) ?? scanner.fail("unknown Unicode class", start), piece);
  if (++scanner.unicodeClasses > MOST_UNICODE_CLASSES) scanner.fail("expression too large");
  return true;
}

/** Gives the code point. */
function readCharacter(scanner: Scanner): number {
  const start = scanner.at;
  const literal = scanner.take(/[^\\]/uy);
  if (literal) return literal.codePointAt(0) ?? 0;
  const code = scanner.take(ESCAPE)?.slice(1);
  const value = code === undefined ? Infinity : escapedValue(code);
  if (code === undefined) scanner.take(/\\.?/suy);
  return value <= 0x10ffff ? value : scanner.fail("invalid escape sequence", start);
}

function escapedValue(code: string): number {
  if (code.startsWith("x")) return Number.parseInt(code.replace(/[x{}]/g, ""), 16);
  return /^\d/.test(code) ? Number.parseInt(code, 8) : (CONTROLS[code] ?? code.charCodeAt(0));
}
