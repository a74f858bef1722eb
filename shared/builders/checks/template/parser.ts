// Whether Go's text/template parses a text. Nothing is executed, just as when a server loads it.
import { bytesOf } from "../go-strings.ts";
import { DEEPEST_NESTING, quoted, SyntaxFault, syntaxProblem } from "../syntax-fault.ts";
import { Action } from "./action.ts";
import type { TemplateLanguage } from "./language.ts";
import { pieces, type Token } from "./lexer.ts";
import { Variables } from "./variables.ts";

/** Why a program with this language would refuse a template; undefined if it would not. */
export const templateProblem = (text: string, language: TemplateLanguage) =>
  text.includes("{{") ? syntaxProblem(text, () => new Parser(language).read(text)) : undefined;

/** An action that waits for its `{{end}}`. */
interface Block {
  /** The keyword that opened it, or its latest `else if` or `else with`. */
  keyword: Token;
  variables: Variables;
  inLoop: boolean;
  hasElse?: boolean;
  hasContent?: boolean;
  close(block: Block): void;
}

const KEYWORDS = ["if", "with", "range", "else", "end", "define", "block", "template", "break", "continue"];

class Parser {
  private readonly open: Block[] = [];
  private readonly defined = new Set<string>();
  private readonly outermost: Variables;

  constructor(private readonly language: TemplateLanguage) {
    this.outermost = new Variables(language.variables);
    if (language.ownName) this.defined.add(language.ownName);
  }

  read(text: string): void {
    for (const piece of pieces(text)) {
      const block = this.open.at(-1);
      const hasContent = typeof piece === "string" ? /\P{White_Space}/u.test(piece) : piece[0]?.text !== "end";
      if (block && hasContent) block.hasContent = true;
      if (typeof piece !== "string") this.readAction(new Action(piece, this.language));
    }
    const keyword = this.open.at(-1)?.keyword;
    if (keyword) throw new SyntaxFault(`{{${keyword.text}}} has no {{end}}`, keyword.at);
  }

  private get variables(): Variables {
    return this.open.at(-1)?.variables ?? this.outermost;
  }

  private readAction(action: Action): void {
    if (this.open.length > DEEPEST_NESTING) action.fail(`nested more than ${DEEPEST_NESTING} deep`);
    const keyword = action.accept(...KEYWORDS);
    if (!keyword) action.readPipeline(this.variables);
    else if (keyword.text === "else") this.readElse(action, keyword);
    else if (keyword.text === "end") this.readEnd(action, keyword);
    else if (keyword.text === "template") this.readInclusion(action);
    else if (keyword.text === "break" || keyword.text === "continue") this.readJump(action, keyword, keyword.text);
    else if (keyword.text === "define" || keyword.text === "block") this.readDefinition(action, keyword);
    else this.readControl(action, keyword);
  }

  private readControl(action: Action, keyword: Token): void {
    const { variables } = this;
    const isLoop = keyword.text === "range";
    const inLoop = isLoop || this.open.at(-1)?.inLoop === true;
    this.open.push({ keyword, variables, inLoop, close: variables.openBlock() });
    action.readPipeline(variables, { declares: isLoop ? 2 : 1 });
  }

  private readElse(action: Action, keyword: Token): void {
    const block = this.open.at(-1);
    const opener = block?.keyword.text ?? "";
    if (!block || block.hasElse || !["if", "with", "range"].includes(opener)) action.unexpected(keyword);
    block.inLoop = this.open.at(-2)?.inLoop === true;
    if (opener !== "range" && action.accept(opener)) {
      const problem = opener === "with" && this.language.syntaxProblem("else with");
      if (problem) action.fail(`{{else with}} ${problem}`, keyword);
      action.readPipeline(block.variables);
    } else {
      block.hasElse = true;
      action.expectEnd();
    }
  }

  private readEnd(action: Action, keyword: Token): void {
    const block = this.open.pop() ?? action.fail("{{end}} has nothing to close", keyword);
    action.expectEnd();
    block.close(block);
  }

  private readJump(action: Action, keyword: Token, jump: "break" | "continue"): void {
    const problem =
      this.language.syntaxProblem(jump) ?? (this.open.at(-1)?.inLoop ? undefined : "is outside {{range}}");
    if (problem) action.fail(`{{${jump}}} ${problem}`, keyword);
    action.expectEnd();
  }

  private readInclusion(action: Action): void {
    readName(action);
    if (!action.accept("}}")) action.readPipeline(this.variables);
  }

  private readDefinition(action: Action, keyword: Token): void {
    if (keyword.text === "define" && this.open.length > 0) action.fail("{{define}} cannot be in a block", keyword);
    const name = readName(action);
    if (keyword.text === "define") action.expectEnd();
    else action.readPipeline(this.variables);
    const close = ({ hasContent }: Block) => {
      if (hasContent && this.defined.has(name)) action.fail(`the template ${quoted(name)} is defined twice`, keyword);
      if (hasContent) this.defined.add(name);
    };
    this.open.push({ keyword, variables: new Variables(), inLoop: false, close });
  }
}

function readName(action: Action): string {
  const token = action.next();
  if (token.kind !== "string") action.fail("a template's name must be a quoted string", token);
  return bytesOf(token.text, token.at).toString();
}
