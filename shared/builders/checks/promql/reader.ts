import { type Availability, type Dialect, lacking } from "../dialect.ts";
import { DEEPEST_NESTING, quoted, SyntaxFault } from "../syntax-fault.ts";
import { syntax } from "./language.ts";
import { type Token, tokenize } from "./lexer.ts";
import type { Selector } from "./selector.ts";

/** A place in one query's tokens, and the server that is to read it. */
export class Reader {
  /** Those read so far, in order. */
  readonly selectors: Selector[] = [];
  private readonly tokens: Token[];
  private readonly end: Token;
  private index = 0;
  private depth = 0;

  constructor(
    readonly source: string,
    readonly dialect: Dialect,
  ) {
    this.tokens = tokenize(source);
    this.end = { kind: "end", text: "", name: "", at: source.trimEnd().length };
  }

  peek(ahead = 0): Token {
    return this.tokens[this.index + ahead] ?? this.end;
  }

  next(): Token {
    return this.tokens[this.index++] ?? this.end;
  }

  /** Takes the next token if it is one of these symbols or keywords. */
  accept(...names: string[]): Token | undefined {
    return names.includes(this.peek().name) ? this.next() : undefined;
  }

  expect(name: string): Token {
    return this.accept(name) ?? this.unexpected(quoted(name));
  }

  /** Reads comma-separated items, and the symbol that closes them. */
  list<T>(close: string, item: () => T, { trailingComma = true } = {}): T[] {
    const items: T[] = [];
    if (this.accept(close)) return items;
    do items.push(item());
    while (this.accept(",") && !(trailingComma && this.peek().name === close));
    if (!this.accept(close)) this.unexpected(`"," or ${quoted(close)}`);
    return items;
  }

  nested<T>(read: () => T): T {
    if (++this.depth > DEEPEST_NESTING) this.fail(`nested more than ${DEEPEST_NESTING} deep`);
    const result = read();
    this.depth--;
    return result;
  }

  /** Fails unless the server has this piece of syntax. */
  use(what: keyof typeof syntax, token: Token): void {
    this.require(what, syntax[what], token);
  }

  require(what: string, availability: Availability, token: Token): void {
    const lack = lacking(availability, this.dialect);
    if (lack) this.fail(`${what} ${lack}`, token);
  }

  unexpected(wanted: string, token = this.peek()): never {
    return this.fail(`expected ${wanted}, found ${token.kind === "end" ? "the end" : quoted(token.text)}`, token);
  }

  fail(message: string, { at }: { at: number } = this.peek()): never {
    throw new SyntaxFault(message, at);
  }
}
