const DECIMAL: Record<string, number> = { n: -9, u: -6, m: -3, "": 0, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };

/** The value of a Kubernetes quantity such as `500m` or `10Gi`, or undefined if it is none. */
export function parseQuantity(quantity: unknown): number | undefined {
  const match = /^([+-]?(?:\d+\.?\d*|\.\d+))(?:([KMGTPE])i|[eE]([+-]?\d+)|([numkMGTPE]?))$/.exec(String(quantity));
  if (!match) return undefined;
  const [, digits, binary, exponent, decimal = ""] = match;
  if (binary) return Number(digits) * 1024 ** ("KMGTPE".indexOf(binary) + 1);
  return Number(`${digits}e${exponent ?? DECIMAL[decimal]}`);
}
