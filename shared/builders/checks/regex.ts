// Whether Go's RE2 takes a pattern. JavaScript's RegExp is wrong about that in both directions.
import type { Gate, Version } from "../version.ts";
import { boundedMemo } from "./memo.ts";

const ANGLE_GROUPS: Gate = "2.53";
const PARSED_MATCHERS: Gate = "2.53";
const CLASS_ALIASES: Gate = "3.7";

/** Why Prometheus would refuse a relabeling's regex, which it anchors before compiling; undefined if it would not. */
export function regexProblem(pattern: string, version: Version): string | undefined {
  if (isPlain(pattern)) return undefined;
  const problem = compileProblem(`^(?:${pattern})$`, version);
  // The unanchored pattern's complaint quotes only what the user wrote.
  return problem && (compileProblem(pattern, version) ?? problem);
}

/** The same for a regex in a PromQL selector, which must also be whole by itself. */
export const matcherRegexProblem = (pattern: string, version: Version) =>
  unanchoredRegexProblem(pattern, version) ??
  (version.atLeast(PARSED_MATCHERS) ? undefined : regexProblem(pattern, version));

/** Whether a valid pattern matches the empty string. */
export function matchesEmpty(pattern: string, version: Version): boolean {
  // The usual case: every alternative begins with something that must be there.
  if (pattern.split("|").every((branch) => /^(\w|\.\+)(?![*?{])[^()[\\]*$/.test(branch))) return false;
  return re2js().RE2JS.matches(withoutDisagreements(pattern, version), "");
}

/** Why Go would refuse a pattern that is compiled just as it is written. */
export const unanchoredRegexProblem = (pattern: string, version: Version) =>
  isPlain(pattern) ? undefined : compileProblem(pattern, version);

const ATOM = /[^\\()[\]{}*+?|^$]|\\[-dswDSW\\/.:()[\]{}*+?|^$]|\[\^?(?:a-[fz]|A-[FZ]|[01]-9|[\w.:/,;])+-?\]|\)/;
const PLAIN_TOKEN = new RegExp(`(?:${ATOM.source})(?:[*+?]\\??)?|\\((?:\\?:)?|[|^$]`, "y");

/** Most patterns are of a small dialect that is always valid, which spares loading the real parser. */
function isPlain(pattern: string): boolean {
  let depth = 0;
  PLAIN_TOKEN.lastIndex = 0;
  while (PLAIN_TOKEN.lastIndex < pattern.length) {
    const first = pattern[PLAIN_TOKEN.lastIndex];
    if (first === "(") depth++;
    if (first === ")") depth--;
    if (depth < 0 || depth > 100 || !PLAIN_TOKEN.test(pattern)) return false;
  }
  return depth === 0;
}

/** Required on first use, so that a start which meets only plain patterns never evaluates it. */
const re2js = (): typeof import("re2js") => require("re2js");

const remembered = boundedMemo<string | undefined>(1_000_000);

function compileProblem(pattern: string, version: Version): string | undefined {
  return remembered(`${version.text} ${pattern}`, () => {
    const { RE2JS, RE2JSSyntaxException } = re2js();
    try {
      RE2JS.compile(withoutDisagreements(pattern, version));
      return undefined;
    } catch (error) {
      if (error instanceof TooNew) return error.message;
      if (error instanceof RE2JSSyntaxException) return explain(error.message);
      throw error;
    }
  });
}

function explain(complaint: string): string {
  const lookaround = /`(\(\?<?[=!])/.exec(complaint)?.[1];
  if (lookaround) return `RE2 has no lookahead or lookbehind: \`${lookaround}\``;
  const text = complaint.replace("error parsing regexp: ", "");
  return text.length > 160 ? `${text.slice(0, 160)}…` : text;
}

class TooNew extends Error {}

/** Quoted text, a Unicode class, an escape, a POSIX class, either end of a bracket class, a named group's start. */
const PIECE = /\\Q.*?(?:\\E|$)|\\[pP]\{\^?([\w -]+)\}|\\.|\[:\^?[a-z]+:\]|\[\^?\]?|\]|\(\?P?<\w+>/gs;

/** Respells what re2js and Go judge differently: a repeated group name, and newer spellings of groups and classes. */
function withoutDisagreements(pattern: string, version: Version): string {
  const need = (gate: Gate, piece: string) => {
    if (!version.atLeast(gate)) throw new TooNew(`\`${piece}\` needs Prometheus ${gate} or later`);
  };
  let inBrackets = false;
  return pattern.replace(PIECE, (piece, className: string | undefined) => {
    if (className) {
      if (!isClassAlias(className)) return piece;
      need(CLASS_ALIASES, piece);
      return "\\pL";
    }
    if (piece.startsWith("(") && !inBrackets) {
      if (piece[2] === "<") need(ANGLE_GROUPS, piece);
      return "(?:";
    }
    if (/^\[\^?\]?$|^\]$/.test(piece)) inBrackets = inBrackets ? !piece.endsWith("]") : piece !== "]";
    return piece;
  });
}

/** Names that Go learnt late: a few properties, a category's long name, and a short one in any case. */
function isClassAlias(name: string): boolean {
  if (/^(Any|[CLMNPSZ][a-z]?)$/.test(name) && !/^(Cn|Lc)$/.test(name)) return false;
  const words = name.toLowerCase().split(/[ _-]/);
  if (["any", "ascii", "assigned", "lc"].includes(words.join(""))) return true;
  const capitalised = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("_");
  return isProperty(`gc=${capitalised}`) || (capitalised !== name && isProperty(`sc=${capitalised}`));
}

function isProperty(property: string): boolean {
  try {
    return new RegExp(`\\p{${property}}`, "u").unicode;
  } catch {
    return false;
  }
}
