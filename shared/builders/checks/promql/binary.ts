// A binary operator's modifiers, and the types that it takes.
import { quoted } from "../syntax-fault.ts";
import type { Operator } from "./language.ts";
import type { Token } from "./lexer.ts";
import type { Operand } from "./modifiers.ts";
import { readSignedNumber } from "./numbers.ts";
import type { Reader } from "./reader.ts";
import { readLabelList } from "./selector.ts";

export interface Operation extends Operator {
  token: Token;
  bool: boolean;
  /** The labels after `on` or `ignoring`. */
  matching: string[];
  grouped: boolean;
  filled: boolean;
}

export function readOperation(reader: Reader, operator: Operator): Operation {
  const token = reader.next();
  reader.require(`the operator ${token.name}`, operator, token);
  const bool = reader.accept("bool") !== undefined;
  const mode = reader.accept("on", "ignoring");
  const matching = mode ? readLabelList(reader) : [];
  const group = mode && reader.accept("group_left", "group_right");
  const copied = new Set(group && reader.peek().name === "(" ? readLabelList(reader) : []);
  const twice = mode?.name === "on" && matching.find((label) => copied.has(label));
  if (twice) reader.fail(`the label ${quoted(twice)} cannot be in both on() and ${group?.name}()`, token);
  return { ...operator, token, bool, matching, grouped: group !== undefined, filled: readFill(reader) };
}

function readFill(reader: Reader): boolean {
  let allowed = ["fill", "fill_left", "fill_right"];
  // Without a parenthesis after it, such a word is a metric's name.
  while (allowed.includes(reader.peek().name) && reader.peek(1).name === "(") {
    const token = reader.next();
    reader.use("a fill modifier", token);
    reader.expect("(");
    readSignedNumber(reader);
    reader.expect(")");
    allowed = token.name === "fill" ? [] : allowed.filter((name) => name !== "fill" && name !== token.name);
  }
  return !allowed.includes("fill");
}

function typeProblem({ kind, bool, matching, grouped, filled }: Operation, operands: Operand[]): string | undefined {
  const wrong = operands.find(({ type }) => type !== "scalar" && type !== "instant vector");
  const scalars = operands.filter(({ type }) => type === "scalar").length;
  if (wrong) return `takes scalars and instant vectors, not a ${wrong.type}`;
  if (bool && kind !== "comparison") return "is no comparison, so it cannot take bool";
  if (!bool && kind === "comparison" && scalars === 2) return "needs bool to compare two scalars";
  if (scalars > 0 && kind === "set") return "takes instant vectors, not a scalar";
  if (scalars > 0 && (matching.length > 0 || filled)) return "can match labels only between two instant vectors";
  if (kind === "set" && (grouped || filled)) return "takes no group or fill modifier";
  return undefined;
}

export function combine(reader: Reader, left: Operand, operation: Operation, right: Operand): Operand {
  const problem = typeProblem(operation, [left, right]);
  if (problem) reader.fail(`${quoted(operation.token.name)} ${problem}`, operation.token);
  return { type: left.type === "scalar" ? right.type : left.type, at: left.at };
}
