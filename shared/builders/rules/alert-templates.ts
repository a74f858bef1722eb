import { type Availability, type Dialect, lacking } from "../checks/dialect.ts";
import type { TemplateLanguage } from "../checks/template/language.ts";

const rows: [names: string, Availability][] = [
  ["args externalURL first graphLink label match pathPrefix query reReplaceAll safeHtml sortByLabel", {}],
  ["humanize humanize1024 humanizeDuration humanizeTimestamp strvalue tableLink title toLower toUpper value", {}],
  ["humanizePercentage", { since: "2.11" }],
  ["parseDuration", { since: "2.32" }],
  ["stripPort", { since: "2.33" }],
  ["stripDomain", { since: "2.35" }],
  ["toTime", { since: "2.38" }],
  ["now toDuration", { since: "3.6" }],
  ["urlQueryEscape", { since: "3.8" }],
];
const functions = new Map(rows.flatMap(([names, row]) => names.split(" ").map((name) => [name, row])));

/** These came with the Go that each release was built with. */
const syntax = { break: { since: "2.35" }, continue: { since: "2.35" }, "else with": { since: "3.0" } } as const;

/** What the labels and annotations of an alerting rule may use. */
export const alertTemplates = (alert: string, dialect: Dialect): TemplateLanguage => ({
  ownName: `__alert_${alert}`,
  functionProblem(name) {
    const availability = functions.get(name);
    return availability ? lacking(availability, dialect) : "is not defined";
  },
  syntaxProblem: (what) => lacking(syntax[what], dialect),
  variables: ["$labels", "$value", "$externalLabels", ...(dialect.version.atLeast("2.28") ? ["$externalURL"] : [])],
});
