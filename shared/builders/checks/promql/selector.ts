// Selectors and label lists: the parts of a query that name labels.
import { isUtf8 } from "node:buffer";
import { bytesOf } from "../go-strings.ts";
import { labelNameProblem } from "../label-names.ts";
import { matcherRegexProblem, matchesEmpty } from "../regex.ts";
import { quoted } from "../syntax-fault.ts";
import { notLabelNames, notMetricNames } from "./language.ts";
import type { Token } from "./lexer.ts";
import type { Reader } from "./reader.ts";

export interface Matcher {
  label: string;
  operator: string;
  value: string;
  /** As written, less any space and comments. */
  text: string;
}

export interface Selector {
  /** The metric name before the braces. */
  name?: string;
  matchers: Matcher[];
  /** Where the braces begin and end. Without any, both are the end of the name. */
  from: number;
  to: number;
  /** It tells `info()` which labels to add, and selects no series by itself. */
  choosesLabels?: boolean;
}

export function readSelector(reader: Reader): Selector {
  if (notMetricNames.includes(reader.peek().name)) reader.unexpected("an expression");
  const name = reader.peek().kind === "word" ? reader.next() : undefined;
  const open = reader.accept("{");
  const matchers = open ? reader.list("}", () => readMatcher(reader)) : [];
  if (name && matchers.some(({ label }) => label === "__name__")) reader.fail("the metric name is set twice", name);
  const last = reader.peek(-1);
  const to = last.at + last.text.length;
  const selector = { name: name?.text, matchers, from: open?.at ?? to, to };
  reader.selectors.push(selector);
  return selector;
}

const textOf = (token: Token) => (token.kind === "string" ? bytesOf(token.text, token.at).toString() : token.text);

function readMatcher(reader: Reader): Matcher {
  const label = reader.next();
  if (label.kind === "string") reader.use("a quoted name in a selector", label);
  else if (label.kind !== "word") reader.unexpected("a label name", label);

  const operator = reader.accept("=", "!=", "=~", "!~")?.name;
  if (!operator && label.kind === "word") reader.unexpected("=, !=, =~ or !~");
  if (!operator) return { label: "__name__", operator: "=", value: textOf(label), text: label.text };

  const value = reader.next();
  if (value.kind !== "string") reader.unexpected("a quoted value", value);
  if (operator.endsWith("~")) checkRegex(reader, value);
  return { label: textOf(label), operator, value: textOf(value), text: label.text + operator + value.text };
}

function checkRegex(reader: Reader, token: Token): void {
  const bytes = bytesOf(token.text, token.at);
  const problem = isUtf8(bytes) ? matcherRegexProblem(bytes.toString(), reader.dialect.version) : "it is not UTF-8";
  if (problem) reader.fail(`bad regex: ${problem}`, token);
}

/** Prometheus refuses a selector that a series with no labels would satisfy, as it could select everything. */
export function checkNarrowed(reader: Reader, { name, matchers, from, choosesLabels }: Selector): void {
  const narrows = ({ operator, value }: Matcher) =>
    (operator.endsWith("~") ? matchesEmpty(value, reader.dialect.version) : value === "") === operator.startsWith("!");
  if (name || choosesLabels || matchers.some(narrows)) return;
  reader.fail("a selector needs a metric name, or a matcher that an empty value does not satisfy", { at: from });
}

/** The labels in parentheses after `by`, `on` and the like. */
export function readLabelList(reader: Reader): string[] {
  reader.expect("(");
  return reader.list(")", () => {
    const token = reader.next();
    if (token.kind === "string") reader.use("a quoted name in a label list", token);
    else if (token.kind !== "word" || notLabelNames.includes(token.name)) reader.unexpected("a label name", token);
    if (token.kind === "string" && !isUtf8(bytesOf(token.text, token.at))) {
      reader.fail(`${quoted(token.text)} is not UTF-8`, token);
    }
    const problem = labelNameProblem(textOf(token), reader.dialect.names);
    return problem ? reader.fail(problem, token) : textOf(token);
  });
}
