// The config is JSON, which YAML readers take: it is quick to write, and no string can be read as anything else.
import { toYamlSafeJson } from "../../../kube/json.ts";
import { noVariables, VARIABLE, type Variables } from "./variables.ts";

/** A value that is already written out. It keeps its own treatment of `$(NAME)` wherever it is put. */
export class Json {
  constructor(readonly text: string) {}
}

/** Writes a value out, hiding from the reloader each `$(NAME)` that is not among the variables. */
export const json = (value: unknown, variables: Variables = noVariables) => new Json(write(value, variables));

function write(value: unknown, variables: Variables): string {
  if (typeof value === "string") return quote(value, variables);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (value instanceof Json) return value.text;
  if (Array.isArray(value)) return `[${value.map((item) => write(item, variables)).join(",")}]`;
  const members: string[] = [];
  for (const [key, member] of Object.entries(value)) {
    if (member !== undefined) members.push(`${quote(key, variables)}:${write(member, variables)}`);
  }
  return `{${members.join(",")}}`;
}

const NEEDS_CARE = /["\\]|[^ -~]|\$\(/;
const LONE_SURROGATE = /\p{Surrogate}/gu;

const escaped = (text: string) => toYamlSafeJson(text.replace(LONE_SURROGATE, "\ufffd"));
const hidden = (text: string) => text.replaceAll("$(", "\\u0024(");

function quote(text: string, variables: Variables): string {
  if (!NEEDS_CARE.test(text)) return `"${text}"`;
  return escaped(text).replace(VARIABLE, (written, name) => {
    const variable = variables(name);
    if (!variable) return hidden(written);
    return variable.inline === undefined ? written : hidden(escaped(variable.inline).slice(1, -1));
  });
}
