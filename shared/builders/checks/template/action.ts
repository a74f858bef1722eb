import { DEEPEST_NESTING, quoted, SyntaxFault } from "../syntax-fault.ts";
import { goFunctions, type TemplateLanguage } from "./language.ts";
import type { Token } from "./lexer.ts";
import type { Variables } from "./variables.ts";

/** Reads what stands between one `{{` and its `}}`. */
export class Action {
  private index = 0;
  private depth = 0;

  constructor(
    private readonly tokens: Token[],
    private readonly language: TemplateLanguage,
  ) {}

  peek(ahead = 0): Token {
    return this.tokens[Math.min(this.index + ahead, this.tokens.length - 1)] as Token;
  }

  next(): Token {
    this.index++;
    return this.peek(-1);
  }

  accept(...texts: string[]): Token | undefined {
    return texts.includes(this.peek().text) ? this.next() : undefined;
  }

  expectEnd(): void {
    if (!this.accept("}}")) this.unexpected();
  }

  /** Reads commands joined by `|`, and the token that closes them. A `range` may declare two variables first. */
  readPipeline(variables: Variables, { close = "}}", declares = 1 } = {}): void {
    if (++this.depth > DEEPEST_NESTING) this.fail(`nested more than ${DEEPEST_NESTING} deep`);
    this.readDeclarations(variables, declares);
    if (this.peek().text === close) this.fail("a value is missing");
    let piped = false;
    do {
      const first = this.peek();
      if (piped && isLiteral(first)) this.fail(`${quoted(first.text)} cannot be called after |`);
      do this.readOperand(variables);
      while (this.peek().spaced && !["|", close].includes(this.peek().text));
      piped = true;
    } while (this.accept("|") && this.peek().text !== close);
    if (!this.accept(close)) this.unexpected();
    this.depth--;
  }

  private readDeclarations(variables: Variables, most: number): void {
    for (
      let declared = 1;
      this.peek().kind === "variable" && [":=", "=", ","].includes(this.peek(1).text);
      declared++
    ) {
      variables.declare(this.next().text);
      if (this.next().text !== ",") return;
      if (declared === most) this.fail("too many variables are declared");
      if (this.peek().kind !== "variable") this.unexpected();
    }
  }

  private readOperand(variables: Variables): void {
    const token = this.next();
    if (isLiteral(token)) return;
    if (token.text === "(") this.readPipeline(variables, { close: ")" });
    else if (token.kind === "word") this.checkFunction(token);
    else if (token.kind === "variable") {
      if (!variables.has(token.text)) this.fail(`undefined variable ${quoted(token.text)}`, token);
    } else if (token.kind !== "field") this.unexpected(token);
    while (this.peek().kind === "field" && !this.peek().spaced) this.next();
  }

  private checkFunction(token: Token): void {
    const problem = goFunctions.has(token.text) ? undefined : this.language.functionProblem(token.text);
    if (problem) this.fail(`function ${quoted(token.text)} ${problem}`, token);
  }

  unexpected(token = this.peek()): never {
    return this.fail(`unexpected ${quoted(token.text)}`, token);
  }

  fail(message: string, token = this.peek()): never {
    throw new SyntaxFault(message, token.at);
  }
}

const isLiteral = ({ kind }: Token) => kind === "constant" || kind === "string";
