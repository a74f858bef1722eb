// Reads PromQL as one version of Prometheus does, and checks types on the way. A ready-made grammar knows one version
// only, and no types.
import type { Dialect } from "../dialect.ts";
import { quoted, syntaxProblem } from "../syntax-fault.ts";
import { combine, readOperation } from "./binary.ts";
import { aggregations, functions, operators, POWER, type Signature } from "./language.ts";
import type { Token } from "./lexer.ts";
import { type Operand, readModifiers } from "./modifiers.ts";
import { readNumber } from "./numbers.ts";
import { Reader } from "./reader.ts";
import { checkNarrowed, readLabelList, readSelector, type Selector } from "./selector.ts";

/** Why the server would refuse a query; undefined if it would not. */
export const queryProblem = (query: string, dialect: Dialect) =>
  syntaxProblem(query, () => selectorsOf(query, dialect));

/** A query's selectors, in order. Throws `SyntaxFault` if the server would refuse it. */
export function selectorsOf(query: string, dialect: Dialect): Selector[] {
  const reader = new Reader(query, dialect);
  readExpression(reader);
  if (reader.peek().kind !== "end") reader.unexpected("an operator or the end");
  for (const selector of reader.selectors) checkNarrowed(reader, selector);
  return reader.selectors;
}

function readExpression(reader: Reader, least = 0): Operand {
  return reader.nested(() => {
    let left = readSigned(reader);
    for (;;) {
      const operator = operators.get(reader.peek().name);
      if (!operator || operator.precedence < least) return left;
      const operation = readOperation(reader, operator);
      // Only ^ groups to the right.
      left = combine(reader, left, operation, readExpression(reader, Math.min(operator.precedence + 1, POWER)));
    }
  });
}

function readSigned(reader: Reader): Operand {
  const sign = reader.accept("+", "-");
  if (!sign) return readModifiers(reader, readOperand(reader));
  const { type } = readExpression(reader, POWER);
  if (type !== "scalar" && type !== "instant vector") reader.fail(`a ${type} cannot have a sign`, sign);
  return { type, at: sign.at };
}

function readOperand(reader: Reader): Operand {
  const { kind, name, at } = reader.peek();
  if (kind === "number") {
    readNumber(reader);
    return { type: "scalar", at };
  }
  if (kind === "string") return { type: "string", at: reader.next().at };
  if (reader.accept("(")) {
    const { type } = readExpression(reader);
    reader.expect(")");
    return { type, at };
  }
  if (kind !== "word" && name !== "{") reader.unexpected("an expression");
  const following = reader.peek(1).name;
  const aggregation = aggregations.get(name);
  if (aggregation && ["(", "by", "without"].includes(following)) return readAggregation(reader, aggregation);
  if (kind === "word" && following === "(") return readCall(reader);
  return { type: "instant vector", at, selector: readSelector(reader) };
}

function readAggregation(reader: Reader, signature: Signature): Operand {
  const name = reader.next();
  const readGrouping = () => reader.accept("by", "without") && readLabelList(reader);
  const grouped = readGrouping();
  readArguments(reader, name, signature);
  if (!grouped) readGrouping();
  return { type: signature.gives, at: name.at };
}

function readCall(reader: Reader): Operand {
  const name = reader.next();
  const signature = functions.get(name.text) ?? reader.fail(`unknown function ${quoted(name.text)}`, name);
  const [, labels] = readArguments(reader, name, signature);
  if (name.text === "info" && labels) {
    if (!labels.selector || labels.selector.name)
      reader.fail("argument 2 of info() must be label matchers only", labels);
    labels.selector.choosesLabels = true;
  }
  return { type: signature.gives, at: name.at };
}

function readArguments(reader: Reader, name: Token, signature: Signature): Operand[] {
  const called = `${name.text}()`;
  reader.require(called, signature, name);
  reader.expect("(");
  const given = reader.list(")", () => readExpression(reader), { trailingComma: false });
  const { takes, optional: [furtherType, further] = [undefined, 0] } = signature;
  if (given.length < takes.length || given.length > takes.length + further) {
    const upTo = further === Infinity ? " or more" : ` to ${takes.length + further}`;
    reader.fail(`${called} takes ${takes.length}${further ? upTo : ""} argument(s), not ${given.length}`, name);
  }
  given.forEach((operand, index) => {
    const wanted = takes[index] ?? furtherType;
    if (operand.type === wanted) return;
    reader.fail(`argument ${index + 1} of ${called} must be of type ${wanted}, not ${operand.type}`, operand);
  });
  return given;
}
