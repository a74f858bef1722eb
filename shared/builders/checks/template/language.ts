/** What one program's Go templates may use. */
export interface TemplateLanguage {
  /** Why a function cannot be called, worded to follow its name; undefined if it can. Go's own are never asked about. */
  functionProblem(name: string): string | undefined;
  /** The same for the syntax that only newer builds of Go have. */
  syntaxProblem(syntax: "break" | "continue" | "else with"): string | undefined;
  /** The variables that are declared beforehand, with their `$`. */
  variables: string[];
  /** The name that the program gives the whole text, which the text can then not define. */
  ownName?: string;
}

export const goFunctions = new Set(
  "and call eq ge gt html index js le len lt ne not or print printf println slice urlquery".split(" "),
);
