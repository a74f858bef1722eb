// What may follow an operand: a range, a subquery, `offset`, `@`, `anchored` and `smoothed`.
import type { ValueType } from "./language.ts";
import type { Token } from "./lexer.ts";
import { readOffset, readRange, readSignedNumber } from "./numbers.ts";
import type { Reader } from "./reader.ts";
import type { Selector } from "./selector.ts";

/** All that the checks need to know of an expression once it is read. No tree is kept. */
export interface Operand {
  type: ValueType;
  at: number;
  /** Set for a selector, with or without a range. */
  selector?: Selector;
  subquery?: boolean;
  offset?: boolean;
  pinned?: "timestamp" | "start or end";
  extended?: string;
}

type Modifier = (reader: Reader, operand: Operand, token: Token) => Operand;

const brackets: Modifier = (reader, operand, token) => {
  const first = reader.peek();
  if (reader.source.slice(token.at, first.at).includes("#")) reader.fail("a comment cannot follow [", token);
  readRange(reader);
  const subquery = reader.accept(":");
  if (subquery && !/\d/.test(reader.source.slice(first.at, subquery.at).replace(/#.*/g, ""))) {
    reader.fail("Prometheus needs a number somewhere in a subquery's range, as in [step() + 0:]", first);
  }
  if (subquery && reader.peek().name !== "]") readRange(reader);
  reader.expect("]");
  if (subquery) {
    if (operand.type !== "instant vector")
      reader.fail(`a subquery needs an instant vector, not a ${operand.type}`, token);
    return { type: "range vector", at: operand.at, subquery: true };
  }
  if (!operand.selector || operand.type !== "instant vector") {
    reader.fail("a range can only follow a plain selector; a subquery is written [5m:]", token);
  }
  if (operand.offset || operand.pinned === "timestamp") reader.fail("the range must come before offset and @", token);
  return { ...operand, type: "range vector" };
};

function checkShiftable(reader: Reader, { selector, subquery }: Operand, token: Token, repeated: unknown): void {
  if (!selector && !subquery) reader.fail(`${token.name} can only follow a selector or a subquery`, token);
  if (repeated) reader.fail(`${token.name} is given twice`, token);
}

const offset: Modifier = (reader, operand, token) => {
  checkShiftable(reader, operand, token, operand.offset);
  return { ...operand, offset: readOffset(reader) !== 0 };
};

const pin: Modifier = (reader, operand, token) => {
  reader.use("the @ modifier", token);
  checkShiftable(reader, operand, token, operand.pinned);
  if (reader.accept("start", "end")) {
    reader.expect("(");
    reader.expect(")");
    return { ...operand, pinned: "start or end" };
  }
  if (!(Math.abs(readSignedNumber(reader)) < 2 ** 63)) reader.fail("the timestamp after @ is out of range", token);
  return { ...operand, pinned: "timestamp" };
};

const extend: Modifier = (reader, operand, token) => {
  reader.use("an anchored or smoothed selector", token);
  if (!operand.selector) reader.fail(`${token.name} can only follow a selector`, token);
  if (operand.extended && operand.extended !== token.name)
    reader.fail("anchored and smoothed exclude each other", token);
  return { ...operand, extended: token.name };
};

const modifiers = new Map(Object.entries({ "[": brackets, offset, "@": pin, anchored: extend, smoothed: extend }));

export function readModifiers(reader: Reader, operand: Operand): Operand {
  let modified = operand;
  for (let read = modifiers.get(reader.peek().name); read; read = modifiers.get(reader.peek().name)) {
    modified = read(reader, modified, reader.next());
  }
  return modified;
}
