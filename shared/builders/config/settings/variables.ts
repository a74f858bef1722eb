// The config reloader replaces each `$(NAME)` in the raw text of the config with a variable of its own environment.

export interface Variable {
  /** What it stands for in the first and in the last pod. Empty if that cannot be known from here. */
  samples: string[];
  /** A value that would break out of a quoted string, so it is filled in here and the reloader never sees the name. */
  inline?: string;
}

/** The variables that some text may use. Any other `$(NAME)` in it stays as written. */
export type Variables = (name: string) => Variable | undefined;

export const noVariables: Variables = () => undefined;

export const VARIABLE = /\$\(([a-zA-Z0-9_]+)\)/g;

/** What a server will really read for this text. Empty if that cannot be known, and so cannot be checked. */
export function expansions(text: string, variables: Variables): string[] {
  if (!text.includes("$(")) return [text];
  const used = [...text.matchAll(VARIABLE)].map(([, name = ""]) => variables(name));
  if (used.some((variable) => variable?.samples.length === 0)) return [];
  return [0, -1].map((pod) => text.replace(VARIABLE, (written, name) => variables(name)?.samples.at(pod) ?? written));
}
