import { bytesOf, literalAt } from "../go-strings.ts";
import { matchAt, quoted, SyntaxFault } from "../syntax-fault.ts";

export interface Token {
  /** A `number` may be a duration, or malformed: only the parser knows what it should be. */
  kind: "word" | "number" | "string" | "symbol" | "end";
  text: string;
  /** What the grammar calls a symbol or a word. Keywords ignore case, so this is in lower case. */
  name: string;
  at: number;
}

const SPACE = /[ \t\r\n]+|#[^\r\n]*/y;
const NUMBER = /0[xX][\w.]*|\.?\d[\w.]*(?:(?<=[eE])[+-][\w.]*)?/y;
const SYMBOL = /[=!][=~]|[<>][=/]?|[-+*/%^=,:@(){}[\]]/y;
const METRIC_NAME = /[a-zA-Z_:][\w:]*/y;
const NAME = /[a-zA-Z_]\w*/y;

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let enclosed = false;
  for (let at = 0; at < source.length; ) {
    const space = matchAt(SPACE, source, at);
    if (space) {
      at += space.length;
      continue;
    }
    const token = tokenAt(source, at, enclosed);
    if (token.kind === "symbol" && "{}[]".includes(token.text)) enclosed = "{[".includes(token.text);
    tokens.push(token);
    at += token.text.length;
  }
  return tokens;
}

/** @param enclosed in braces or brackets, where a colon is no part of a name and `inf` is no number */
function tokenAt(source: string, at: number, enclosed: boolean): Token {
  if ("\"'`".includes(source.charAt(at))) return { kind: "string", text: stringAt(source, at), name: "", at };
  const word = matchAt(enclosed ? NAME : METRIC_NAME, source, at);
  const number = !enclosed && /^(inf|nan)$/i.test(word ?? "") ? word : matchAt(NUMBER, source, at);
  if (number) return { kind: "number", text: number, name: "", at };
  if (word) return { kind: "word", text: word, name: word.toLowerCase(), at };
  const symbol = matchAt(SYMBOL, source, at);
  if (symbol) return { kind: "symbol", text: symbol, name: symbol, at };
  throw new SyntaxFault(`unexpected character ${quoted(String.fromCodePoint(source.codePointAt(at) ?? 0))}`, at);
}

function stringAt(source: string, at: number): string {
  const literal = literalAt(source, at);
  // Prometheus takes this character for a sign of broken UTF-8.
  if (literal.includes("\ufffd")) throw new SyntaxFault("U+FFFD in a string must be written as \\ufffd", at);
  bytesOf(literal, at);
  return literal;
}
