import { bytesOf, literalAt } from "../go-strings.ts";
import { matchAt, quoted, SyntaxFault } from "../syntax-fault.ts";
import { isGoNumber } from "./numbers.ts";

export interface Token {
  kind: "word" | "variable" | "field" | "string" | "constant" | "symbol" | "end";
  text: string;
  at: number;
  /** Whether space comes before it. */
  spaced: boolean;
}

/** Plain text, or the tokens between `{{` and `}}` with the `end` token last. */
export type Piece = string | Token[];

const OPEN = /\{\{(?:-[ \t\r\n])?/y;
const CLOSE = /(?:[ \t\r\n]-)?\}\}/y;
const SPACE = /[ \t\r\n]*/y;
const NUMBER = /(?:[+-]|(?=\.?\d))[\p{L}\p{Nd}_.+-]*/uy;
const NAME = /[$.]?[\p{L}\p{Nd}_]*/uy;
const AFTER_NAME = /[ \t\r\n.,|:()]|\}\}|$/y;
const SYMBOL = /:=|[=|,()]/y;

export function* pieces(source: string): Generator<Piece> {
  let at = 0;
  for (let open = source.indexOf("{{"); open >= 0; open = source.indexOf("{{", at)) {
    yield source.slice(at, open);
    const inside = open + (matchAt(OPEN, source, open)?.length ?? 0);
    if (source.startsWith("/*", inside)) {
      at = afterComment(source, inside);
    } else {
      const action = actionAt(source, inside);
      yield action.tokens;
      at = action.after;
    }
  }
  yield source.slice(at);
}

function afterComment(source: string, start: number): number {
  const end = source.indexOf("*/", start + 2);
  const close = end < 0 ? undefined : matchAt(CLOSE, source, end + 2);
  if (!close) throw new SyntaxFault("a comment must end with */}}", start);
  return end + 2 + close.length;
}

function actionAt(source: string, start: number): { tokens: Token[]; after: number } {
  const tokens: Token[] = [];
  for (let position = start; ; ) {
    const space = matchAt(SPACE, source, position)?.length ?? 0;
    const at = position + space;
    const spaced = space > 0;
    const close = (spaced ? ["}}", "-}}"] : ["}}"]).find((text) => source.startsWith(text, at));
    if (close) return { tokens: [...tokens, { kind: "end", text: "}}", at, spaced }], after: at + close.length };
    if (at === source.length) throw new SyntaxFault("{{ is not closed", start);
    const [kind, text] = tokenAt(source, at);
    tokens.push({ kind, text, at, spaced });
    position = at + text.length;
  }
}

function tokenAt(source: string, at: number): [Token["kind"], string] {
  if ("\"'`".includes(source.charAt(at))) return literalToken(literalAt(source, at), at);
  const symbol = matchAt(SYMBOL, source, at);
  if (symbol) return ["symbol", symbol];
  const number = matchAt(NUMBER, source, at);
  if (number && !isGoNumber(number)) throw new SyntaxFault(`${quoted(number)} is not a number`, at);
  if (number) return ["constant", number];

  const name = matchAt(NAME, source, at) ?? "";
  const after = at + name.length;
  if (!name || matchAt(AFTER_NAME, source, after) === undefined) {
    throw new SyntaxFault(
      `unexpected character ${quoted(String.fromCodePoint(source.codePointAt(after) ?? 0))}`,
      after,
    );
  }
  if ([".", "true", "false", "nil"].includes(name)) return ["constant", name];
  if (name.startsWith("$")) return ["variable", name];
  return [name.startsWith(".") ? "field" : "word", name];
}

function literalToken(literal: string, at: number): [Token["kind"], string] {
  const bytes = bytesOf(literal, at);
  if (!literal.startsWith("'")) return ["string", literal];
  if (/^'(?:[^\\]|\\(?:[0-7]{3}|x..|u.{4}|U.{8}|.))'$/su.test(literal) && bytes.length <= 4)
    return ["constant", literal];
  throw new SyntaxFault(`single quotes hold one character, not ${quoted(literal.slice(1, -1))}`, at);
}
