const digits = (set: string) => `[${set}]+(?:_[${set}]+)*`;
const decimal = digits("0-9");
const hex = digits("0-9a-f");
const mantissa = (part: string) => `(?:${part}(?:\\.(?:${part})?)?|\\.${part})`;
const real = `(?:${mantissa(decimal)}(?:e[+-]?${decimal})?|0x(?:_(?!\\.))?${mantissa(hex)}p[+-]?${decimal})`;

const INTEGER = new RegExp(`^[+-]?(?:0x_?${hex}|0b_?${digits("01")}|0o?_?${digits("0-7")}|0|(?!0)${decimal})$`, "i");
const FLOAT = new RegExp(`^[+-]?${real}$`, "i");
const COMPLEX = new RegExp(`^[+-]?${real}(?:[+-]${real})?i$`, "i");

/** Whether a template may hold this as a constant: Go's syntax, and within 64 bits. */
export function isGoNumber(text: string): boolean {
  if (text.length > 1000) return false;
  const plain = text.replaceAll("_", "");
  if (INTEGER.test(text)) {
    const size = BigInt(plain.replace(/^[+-]/, "").replace(/^0(?=\d)/, "0o"));
    return text.startsWith("-") ? size <= 2n ** 63n : size < 2n ** (text.startsWith("+") ? 63n : 64n);
  }
  if (text.endsWith("i")) return COMPLEX.test(text) && !plain.split(/(?<![ep])[+-]|i/i).some(overflows);
  return FLOAT.test(text) && /[.ep]/i.test(text) && !overflows(plain.replace(/^[+-]/, ""));
}

function overflows(unsigned: string): boolean {
  const [, whole, exponent] = /^0x([^.p]*).*p(.*)$/i.exec(unsigned) ?? [];
  return (exponent ? Number(`0x0${whole}`) * 2 ** Number(exponent) : Number(unsigned)) === Infinity;
}
