// Reads RE2 syntax in one pass. Compiling is left out on purpose: a few bytes of pattern can compile to megabytes, and
// one user's pattern must not stall the plan for all others.
import type { Version } from "../../version.ts";
import { readCharacterOrClass } from "./characters.ts";
import { Scanner } from "./scanner.ts";
import { alternatives, leaf, repeated, type Shape } from "./shape.ts";

const LIMITS = { copies: 1000, height: 1000, size: 3_355_000 };

const REPEAT = /(?:[*+?]|\{(?:0|[1-9]\d*)(?:,(?:0|[1-9]\d*)?)?\})\??/y;
const FLAGS = /\(\?[imsU]*(?:-[imsU]+)?[:)]/y;
const LITERALS = /[\w ,/:;=@-]+/y;

/** Throws `SyntaxFault` if the Go of that Prometheus would refuse the pattern. */
export function readPattern(pattern: string, version: Version): Shape {
  const scanner = new Scanner(pattern, version);
  const shape = readAlternatives(scanner, 0);
  if (!scanner.done) scanner.fail("unexpected )");
  if (shape.height > LIMITS.height) scanner.fail("expression nests too deeply");
  if (shape.size > LIMITS.size) scanner.fail("expression too large");
  return shape;
}

function readAlternatives(scanner: Scanner, depth: number): Shape {
  if (depth > LIMITS.height / 2) scanner.fail("expression nests too deeply");
  const branches: Shape[][] = [];
  do branches.push(readBranch(scanner, depth));
  while (scanner.take(/\|/y));
  return alternatives(branches);
}

function readBranch(scanner: Scanner, depth: number): Shape[] {
  const parts: Shape[] = [];
  while (!scanner.done && !"|)".includes(scanner.source.charAt(scanner.at))) {
    const start = scanner.at;
    const repeat = scanner.take(REPEAT);
    parts.push(...(repeat ? [readRepeat(scanner, repeat, start, parts.pop())] : readParts(scanner, depth)));
  }
  return parts;
}

function readRepeat(scanner: Scanner, operator: string, start: number, part: Shape | undefined): Shape {
  if (!part) scanner.fail("missing argument to repetition operator", start);
  if (scanner.take(REPEAT)) scanner.fail("invalid nested repetition operator", start);
  const [least, most] = boundsOf(operator);
  const shape = repeated(part, least, most);
  if (most < least || shape.copies > LIMITS.copies) scanner.fail("invalid repeat count (1000 at most)", start);
  return shape;
}

function boundsOf(operator: string): [least: number, most: number] {
  if (!operator.startsWith("{")) return [operator.startsWith("+") ? 1 : 0, operator.startsWith("?") ? 1 : Infinity];
  const [least = "", most = least] = operator.slice(1, operator.indexOf("}")).split(",");
  const count = (digits: string) => Math.min(Number(digits), LIMITS.copies + 1);
  return [count(least), most ? count(most) : Infinity];
}

function readParts(scanner: Scanner, depth: number): Shape[] {
  if (scanner.source[scanner.at] === "(") return readGroup(scanner, depth);
  const anchor = scanner.take(/[$^]|\\[AzbB]/y);
  if (anchor) return [leaf(anchor !== "\\b")];
  const text = scanner.take(LITERALS) ?? scanner.take(/\\Q.*?(?:\\E|$)/sy)?.replace(/^\\Q|\\E$/g, "");
  if (text !== undefined) return literal(text);
  readCharacterOrClass(scanner);
  return [leaf(false)];
}

/** The last character stands apart, since a repeat would apply to it alone. */
function literal(text: string): Shape[] {
  const allButLast = text.replace(/.$/su, "").length;
  return [allButLast, text ? 1 : 0].filter(Boolean).map((size) => leaf(false, size));
}

function readGroup(scanner: Scanner, depth: number): Shape[] {
  const start = scanner.at;
  if (scanner.take(/\(\?<?[=!]/y)) scanner.fail("RE2 has no lookahead or lookbehind", start);
  const opening = scanner.take(/\((?:\?P?<\w+>|(?!\?))/y) ?? scanner.take(FLAGS);
  if (!opening) {
    scanner.take(/\(\?[^)]*\)?/y);
    scanner.fail("invalid or unsupported group", start);
  }
  if (opening.startsWith("(?<")) scanner.need("2.53", opening);
  if (opening.endsWith(")")) return [];
  const shape = readAlternatives(scanner, depth + 1);
  if (!scanner.take(/\)/y)) scanner.fail("missing closing )", start);
  return [shape];
}
