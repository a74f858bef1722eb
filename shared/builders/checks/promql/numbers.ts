// Numbers and durations, which newer versions let stand for each other.
import { durationMs, durationProblem, LONGEST_DURATION_MS } from "../duration.ts";
import { quoted } from "../syntax-fault.ts";
import { durationFunctions, operators, POWER } from "./language.ts";
import type { Token } from "./lexer.ts";
import type { Reader } from "./reader.ts";

const DECIMAL = /^(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const HEXADECIMAL = /^0x[\da-f]+$/i;

const isDuration = ({ text }: Token) => /^\d+[smhdwy]/.test(text);

function numberValue(reader: Reader, token: Token): number {
  if (/^(inf|nan)$/i.test(token.text)) return /^i/i.test(token.text) ? Infinity : Number.NaN;
  if (token.text.includes("_")) reader.use("an underscore in a number", token);
  const separator = /^0x/i.test(token.text) ? /(?<=[\da-fx])_(?=[\da-f])/gi : /(?<=\d)_(?=\d)/g;
  const digits = token.text.replace(separator, "");
  const valid = HEXADECIMAL.test(digits) ? BigInt(digits) < 2n ** 63n : DECIMAL.test(digits);
  if (!valid || !Number.isFinite(Number(digits))) reader.fail(`${quoted(token.text)} is not a number`, token);
  return Number(digits);
}

function durationSeconds(reader: Reader, token: Token): number {
  const ms = durationMs(token.text) ?? reader.fail(`${durationProblem(token.text.slice(0, 60))}`, token);
  if (ms === 0) reader.use("a duration of zero", token);
  return ms / 1000;
}

/** A literal where a number belongs. */
export function readNumber(reader: Reader): number {
  const token = reader.next();
  if (token.kind !== "number") reader.unexpected("a number", token);
  if (!isDuration(token)) return numberValue(reader, token);
  reader.use("a duration used as a number", token);
  return durationSeconds(reader, token);
}

export const readSignedNumber = (reader: Reader) =>
  (reader.accept("+", "-")?.name === "-" ? -1 : 1) * readNumber(reader);

/** A duration's length, or undefined if it is known only when the query runs. */
type Seconds = number | undefined;

/** The range or the step in brackets. */
export function readRange(reader: Reader): void {
  const start = reader.peek();
  const seconds = readSum(reader);
  if (seconds !== undefined && seconds <= 0) reader.fail("a range or a step must be longer than zero", start);
}

/** Arithmetic in an offset needs parentheses, since `up offset 5m + 1` adds one to `up`. */
export function readOffset(reader: Reader): Seconds {
  const sign = reader.accept("+", "-");
  if (sign) reader.use(sign.name === "-" ? "a negative offset" : "a signed duration", sign);
  const first = reader.peek().name;
  if (first === "+" || first === "-" || (first === "(" && !sign)) return readSum(reader);
  const seconds = readTerm(reader);
  if (sign && first === "(" && seconds !== undefined) reader.use("a sign before a lone duration in parentheses", sign);
  return seconds;
}

function readSum(reader: Reader, least = 0): Seconds {
  return reader.nested(() => {
    let seconds = readTerm(reader);
    while (/^[-+*/%^]$/.test(reader.peek().name)) {
      const precedence = operators.get(reader.peek().name)?.precedence ?? 0;
      if (precedence < least) break;
      const operator = reader.next();
      reader.use("arithmetic in a duration", operator);
      const right = readSum(reader, Math.min(precedence + 1, POWER));
      if (right === 0 && "/%".includes(operator.name)) reader.fail("division by zero in a duration", operator);
      seconds = undefined;
    }
    return seconds;
  });
}

function readTerm(reader: Reader): Seconds {
  const token = reader.next();
  if (token.kind === "number") return literalSeconds(reader, token);
  if (token.name === "+" || token.name === "-") {
    reader.use("a signed duration", token);
    const seconds = readSum(reader, POWER);
    return seconds && token.name === "-" ? -seconds : seconds;
  }
  if (token.name === "(") {
    reader.use("arithmetic in a duration", token);
    const seconds = readSum(reader);
    reader.expect(")");
    return seconds;
  }
  const called = durationFunctions.get(token.name) ?? reader.unexpected("a duration such as 5m", token);
  reader.require(`${token.name}() in a duration`, called, token);
  reader.expect("(");
  const given = reader.list(")", () => readSum(reader), { trailingComma: false });
  if (given.length !== called.arity) reader.fail(`${token.name}() takes ${called.arity} arguments`, token);
  return undefined;
}

function literalSeconds(reader: Reader, token: Token): number {
  if (isDuration(token)) return durationSeconds(reader, token);
  const seconds = numberValue(reader, token);
  reader.use("a number used as a duration", token);
  if (seconds * 1000 > LONGEST_DURATION_MS) reader.fail(`${quoted(token.text)} seconds is over 292 years`, token);
  return seconds;
}
