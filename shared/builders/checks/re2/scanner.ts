import type { Gate, Version } from "../../version.ts";
import { matchAt, SyntaxFault } from "../syntax-fault.ts";

/** A place in one pattern, and the version of Prometheus that is to compile it. */
export class Scanner {
  at = 0;
  unicodeClasses = 0;
  /** Where the last POSIX class could end. */
  readonly lastPosixEnd: number;

  constructor(
    readonly source: string,
    readonly version: Version,
  ) {
    this.lastPosixEnd = source.lastIndexOf(":]");
  }

  get done(): boolean {
    return this.at >= this.source.length;
  }

  /** Takes what a sticky pattern matches here, if it does. */
  take(pattern: RegExp): string | undefined {
    const text = matchAt(pattern, this.source, this.at);
    this.at += text?.length ?? 0;
    return text;
  }

  need(gate: Gate, piece: string): void {
    if (!this.version.atLeast(gate)) this.fail(`\`${piece.slice(0, 60)}\` needs Prometheus ${gate} or later`);
  }

  /** @param from where the text to quote begins; it ends here */
  fail(problem: string, from?: number): never {
    const piece = from === undefined ? "" : `: \`${this.source.slice(from, Math.min(this.at, from + 60))}\``;
    throw new SyntaxFault(problem + piece, this.at);
  }
}
