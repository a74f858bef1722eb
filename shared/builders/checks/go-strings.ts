// String literals as Go writes them. PromQL and templates both use them.
import { quoted, SyntaxFault } from "./syntax-fault.ts";

const ESCAPE = /\\(?:[0-7]{3}|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)/gs;
const NAMED: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v", "\\": "\\" };

/** The literal that opens at `start` with a quote or a backtick, both ends included. */
export function literalAt(source: string, start: number): string {
  const quote = source[start];
  const raw = quote === "`";
  for (let at = start + 1; at < source.length && (raw || source[at] !== "\n"); at++) {
    if (source[at] === quote) return source.slice(start, at + 1);
    if (!raw && source[at] === "\\") at++;
  }
  throw new SyntaxFault("unterminated string", start);
}

/** The bytes that a literal stands for. Escapes can spell bytes that are not UTF-8. */
export function bytesOf(literal: string, at: number): Buffer {
  const quote = literal.charAt(0);
  const body = Buffer.from(literal.slice(1, -1));
  if (quote === "`" || !literal.includes("\\")) return body;
  const unescaped = body.toString("latin1").replace(ESCAPE, (sequence) => {
    const bytes = escapedBytes(sequence.slice(1), quote);
    if (bytes !== undefined) return bytes;
    throw new SyntaxFault(
      `unknown escape ${quoted(sequence).replace("\\\\", "\\")}: double a backslash to keep it`,
      at,
    );
  });
  return Buffer.from(unescaped, "latin1");
}

function escapedBytes(code: string, quote: string): string | undefined {
  if (code.length === 1) return code === quote ? quote : NAMED[code];
  const value = /^\d/.test(code) ? Number.parseInt(code, 8) : Number.parseInt(code.slice(1), 16);
  if (!/^u/i.test(code)) return value < 256 ? String.fromCharCode(value) : undefined;
  if (value > 0x10ffff || (value >= 0xd800 && value < 0xe000)) return undefined;
  return Buffer.from(String.fromCodePoint(value)).toString("latin1");
}
