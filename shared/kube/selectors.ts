export interface LabelSelector {
  matchLabels?: Record<string, string>;
  matchExpressions?: Requirement[];
}

export interface Requirement {
  key: string;
  operator: string;
  values?: string[];
}

type Labels = Record<string, string> | undefined;

/** A selector as one flat list, `matchLabels` first. */
export function requirementsOf({ matchLabels = {}, matchExpressions = [] }: LabelSelector): Requirement[] {
  const exact = Object.entries(matchLabels).map(([key, value]) => ({ key, operator: "In", values: [value] }));
  return [...exact, ...matchExpressions];
}

export function satisfies(labels: Labels, { key, operator, values = [] }: Requirement): boolean {
  const value = labels && Object.hasOwn(labels, key) ? labels[key] : undefined;
  switch (operator) {
    case "In":
      return value !== undefined && values.includes(value);
    case "NotIn":
      return value === undefined || !values.includes(value);
    case "Exists":
      return value !== undefined;
    case "DoesNotExist":
      return value === undefined;
    default:
      return false;
  }
}

/** A test of labels against all of the selectors. An empty or absent selector matches everything. */
export function matcher(...selectors: (LabelSelector | undefined)[]): (labels: Labels) => boolean {
  const requirements = selectors.flatMap((selector) => requirementsOf(selector ?? {}));
  return (labels) => requirements.every((requirement) => satisfies(labels, requirement));
}

export function formatRequirement({ key, operator, values = [] }: Requirement): string {
  if (operator === "Exists") return key;
  if (operator === "DoesNotExist") return `!${key}`;
  if (operator === "In" && values.length === 1) return `${key}=${values[0]}`;
  return `${key} ${operator.toLowerCase()} (${values.join(",")})`;
}

/** The conjunction of the selectors, in the syntax of `kubectl -l`. */
export const formatSelector = (...selectors: (LabelSelector | undefined)[]) =>
  selectors
    .flatMap((selector) => requirementsOf(selector ?? {}))
    .map(formatRequirement)
    .join(",");

const TERM = /^(!)?\s*(\w[\w./-]*)\s*(?:(==?|!=)\s*([\w.-]*)|\s(in|notin)\s*\(([\w.,\s-]+)\))?$/;

function parseRequirement(term: string): Requirement | undefined {
  const [, absent, key, comparison, value = "", set, members = ""] = TERM.exec(term.trim()) ?? [];
  if (!key || (absent && (comparison || set))) return undefined;
  if (comparison) return { key, operator: comparison === "!=" ? "NotIn" : "In", values: [value] };
  if (!set) return { key, operator: absent ? "DoesNotExist" : "Exists" };
  const values = members.split(",").map((member) => member.trim());
  return values.some((member) => /\s/.test(member))
    ? undefined
    : { key, operator: set === "in" ? "In" : "NotIn", values };
}

/** The selector that text in the syntax of `kubectl -l` means, if it means one. */
export function parseSelector(text: string): LabelSelector | undefined {
  const matchExpressions = text.split(/,(?![^()]*\))/).map(parseRequirement);
  return matchExpressions.every((requirement) => requirement !== undefined) ? { matchExpressions } : undefined;
}
