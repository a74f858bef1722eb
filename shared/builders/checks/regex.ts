// Whether Go's RE2 takes a pattern. JavaScript's RegExp is wrong about that in both directions.
import type { Gate, Version } from "../version.ts";
import { readPattern } from "./re2/parser.ts";
import { SyntaxFault } from "./syntax-fault.ts";

/** From here on, a matcher's regex is parsed first and anchored afterwards. */
const PARSED_MATCHERS: Gate = "2.53";

/** Why Go would refuse a pattern that is compiled just as it is written; undefined if it would not. */
function unanchoredRegexProblem(pattern: string, version: Version): string | undefined {
  try {
    readPattern(pattern, version);
    return undefined;
  } catch (error) {
    if (error instanceof SyntaxFault) return error.message;
    throw error;
  }
}

/** The same for a relabeling's regex, which Prometheus anchors as text, so that even `a)(b` loads. */
export function regexProblem(pattern: string, version: Version): string | undefined {
  const problem = unanchoredRegexProblem(`^(?:${pattern})$`, version);
  // The unanchored pattern's complaint quotes only what the user wrote.
  return problem && (unanchoredRegexProblem(pattern, version) ?? problem);
}

/** The same for a regex in a PromQL selector. */
export const matcherRegexProblem = (pattern: string, version: Version) =>
  unanchoredRegexProblem(pattern, version) ??
  (version.atLeast(PARSED_MATCHERS) ? undefined : regexProblem(pattern, version));

/** Whether a valid pattern matches the empty string. */
export const matchesEmpty = (pattern: string, version: Version) => readPattern(pattern, version).empty;
