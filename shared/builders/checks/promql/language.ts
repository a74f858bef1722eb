// What PromQL has, and since when.
import type { Availability } from "../dialect.ts";

export type ValueType = "scalar" | "instant vector" | "range vector" | "string";

export interface Signature extends Availability {
  /** The arguments that must be given. */
  takes: ValueType[];
  /** The type of any further ones, and how many there may be. */
  optional?: [ValueType, number];
  gives: ValueType;
}

const scalar = "scalar";
const vector = "instant vector";
const range = "range vector";
const string = "string";
const experimental = { feature: "promql-experimental-functions" };

const table = (rows: [names: string, takes: ValueType[], rest?: Partial<Signature>][]) =>
  new Map<string, Signature>(
    rows.flatMap(([names, takes, rest]) => names.split(" ").map((name) => [name, { takes, gives: vector, ...rest }])),
  );

export const functions = table([
  ["abs absent ceil exp floor ln log10 log2 sort sort_desc sqrt timestamp", [vector]],
  ["changes delta deriv idelta increase irate rate resets", [range]],
  ["avg_over_time count_over_time max_over_time min_over_time sum_over_time", [range]],
  ["stddev_over_time stdvar_over_time", [range]],
  ["day_of_month day_of_week days_in_month hour minute month year", [], { optional: [vector, 1] }],
  ["clamp_max clamp_min", [vector, scalar]],
  ["histogram_quantile", [scalar, vector]],
  ["holt_winters", [range, scalar, scalar], { removed: "3.0" }],
  ["label_join", [vector, string, string], { optional: [string, Infinity] }],
  ["label_replace", [vector, string, string, string, string]],
  ["predict_linear", [range, scalar]],
  ["quantile_over_time", [scalar, range]],
  ["round", [vector], { optional: [scalar, 1] }],
  ["scalar", [vector], { gives: scalar }],
  ["time", [], { gives: scalar }],
  ["vector", [scalar]],
  ["absent_over_time", [range], { since: "2.16" }],
  ["clamp", [vector, scalar, scalar], { since: "2.26" }],
  ["last_over_time", [range], { since: "2.26" }],
  ["sgn", [vector], { since: "2.26" }],
  ["present_over_time", [range], { since: "2.29" }],
  ["acos acosh asin asinh atan atanh cos cosh deg rad sin sinh tan tanh", [vector], { since: "2.31" }],
  ["pi", [], { gives: scalar, since: "2.31" }],
  ["day_of_year", [], { optional: [vector, 1], since: "2.36" }],
  ["histogram_count histogram_sum", [vector], { since: "2.40" }],
  ["histogram_fraction", [scalar, scalar, vector], { since: "2.40" }],
  ["histogram_stddev histogram_stdvar", [vector], { since: "2.48" }],
  ["mad_over_time", [range], { since: "2.49", ...experimental }],
  ["sort_by_label sort_by_label_desc", [vector], { optional: [string, Infinity], since: "2.49", ...experimental }],
  ["histogram_avg", [vector], { since: "2.51" }],
  ["info", [vector], { optional: [vector, 1], since: "2.55", ...experimental }],
  ["double_exponential_smoothing", [range, scalar, scalar], { since: "3.0", ...experimental }],
  ["ts_of_last_over_time ts_of_max_over_time ts_of_min_over_time", [range], { since: "3.5", ...experimental }],
  ["first_over_time", [range], { since: "3.7", ...experimental, stable: "3.14" }],
  ["ts_of_first_over_time", [range], { since: "3.7", ...experimental }],
  ["histogram_quantiles", [vector, string, scalar], { optional: [scalar, 9], since: "3.11", ...experimental }],
  ["end range start step", [], { gives: scalar, since: "3.12", ...experimental }],
  ["max_of min_of", [scalar, scalar], { gives: scalar, since: "3.13", ...experimental }],
  ["start_timestamp", [vector], { since: "3.14", ...experimental }],
]);

export const aggregations = table([
  ["avg count max min stddev stdvar sum", [vector]],
  ["bottomk quantile topk", [scalar, vector]],
  ["count_values", [string, vector]],
  ["group", [vector], { since: "2.20" }],
  ["limit_ratio limitk", [scalar, vector], { since: "2.54", ...experimental }],
]);

export interface Operator extends Availability {
  /** Higher binds tighter. */
  precedence: number;
  kind: "set" | "comparison" | "arithmetic";
}

const operatorRows: [string, Operator][] = [
  ["or", { precedence: 1, kind: "set" }],
  ["and unless", { precedence: 2, kind: "set" }],
  ["== != < <= > >=", { precedence: 3, kind: "comparison" }],
  ["</ >/", { precedence: 3, kind: "arithmetic", since: "3.11" }],
  ["+ -", { precedence: 4, kind: "arithmetic" }],
  ["* / %", { precedence: 5, kind: "arithmetic" }],
  ["atan2", { precedence: 5, kind: "arithmetic", since: "2.31" }],
  ["^", { precedence: 6, kind: "arithmetic" }],
];
export const operators = new Map(operatorRows.flatMap(([names, row]) => names.split(" ").map((name) => [name, row])));
export const POWER = 6;

const durationArithmetic = { feature: "promql-duration-expr", stable: "3.14" } as const;

export const durationFunctions = new Map<string, Availability & { arity: number }>([
  ["step", { arity: 0, since: "3.6", ...durationArithmetic }],
  ["range", { arity: 0, since: "3.10", ...durationArithmetic }],
  ["min", { arity: 2, since: "3.6", removed: "3.13", ...durationArithmetic }],
  ["max", { arity: 2, since: "3.6", removed: "3.13", ...durationArithmetic }],
  ["min_of", { arity: 2, since: "3.13", ...durationArithmetic }],
  ["max_of", { arity: 2, since: "3.13", ...durationArithmetic }],
]);

/** The keys are worded for messages. */
export const syntax = {
  "the @ modifier": { since: "2.25" },
  "a negative offset": { since: "2.26" },
  "a quoted name in a selector": { since: "2.52" },
  "a duration used as a number": { since: "2.54" },
  "a number used as a duration": { since: "2.54" },
  "an underscore in a number": { since: "2.54" },
  "a quoted name in a label list": { since: "2.55" },
  "a duration of zero": { since: "3.4" },
  "a signed duration": { since: "3.4" },
  "arithmetic in a duration": { since: "3.4", ...durationArithmetic },
  "an anchored or smoothed selector": { since: "3.7", feature: "promql-extended-range-selectors" },
  "a fill modifier": { since: "3.10", feature: "promql-binop-fill-modifiers" },
  "a sign before a lone duration in parentheses": { since: "3.13" },
} satisfies Record<string, Availability>;

/** The keywords that cannot be a metric's name, and those that cannot stand in a label list. All others can. */
export const notMetricNames = ["atan2", "bool", "group_left", "group_right", "ignoring", "on"];
export const notLabelNames = ["without"];
