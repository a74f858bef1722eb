/** Far more than anyone writes, and far less than would overflow the stack of a recursive parser. */
export const DEEPEST_NESTING = 250;

/** A fault at an offset in a query or a template. */
export class SyntaxFault extends Error {
  override readonly name = "SyntaxFault";

  constructor(
    message: string,
    readonly at: number,
  ) {
    super(message);
  }
}

/** Runs a parser over `source`, and gives its fault with the line and column; undefined if it finds none. */
export function syntaxProblem(source: string, parse: () => unknown): string | undefined {
  try {
    parse();
    return undefined;
  } catch (error) {
    if (!(error instanceof SyntaxFault)) throw error;
    const lines = source.slice(0, error.at).split("\n");
    return `${error.message} (at ${lines.length}:${(lines.at(-1)?.length ?? 0) + 1})`;
  }
}

/** A user's text for a message, which has to fit in an Event. */
export const quoted = (text: string) => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

/** What a sticky pattern matches at an offset. */
export function matchAt(pattern: RegExp, source: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(source)?.[0];
}
