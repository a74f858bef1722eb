// Valid AlertmanagerConfigs, and a way to spoil anything that is valid.
import fc from "fast-check";
import { Version } from "../../shared/builders/version.ts";
import { HOOK } from "./alerting.ts";
import { httpConfigs, receiverExamples, TEXT } from "./receiver-examples.ts";
import { ref } from "./scraping.ts";

const pick = fc.constantFrom;
const few = (item, maxLength = 2) => fc.array(item, { maxLength });
const someOf = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys, noNullPrototype: true });

const AWKWARD = [
  ..."\"\\\n\t\r,{}=~!#:'`$ \u0000\u0085\u2028é😀",
  "null",
  "$(POD_NAME)",
  "<<",
  "010",
  "\\n",
  "{{ .Status }}",
];
const anyText = fc.array(pick(...AWKWARD, "a", "b"), { minLength: 1, maxLength: 5 }).map((parts) => parts.join(""));

/** The example, with any text where it takes any. */
function varied(example) {
  if (typeof example === "string" && example.startsWith(TEXT)) return anyText;
  if (typeof example !== "object") return fc.constant(example);
  if (Array.isArray(example)) return fc.tuple(...example.map(varied));
  return someOf(variedFields(example), Object.keys(example));
}
const variedFields = (example) => Object.fromEntries(Object.entries(example).map(([key, each]) => [key, varied(each)]));

function integrations(version) {
  const known = Object.entries(receiverExamples).filter(([, [since]]) => Version.parse(version).atLeast(since));
  return fc.oneof(
    ...known.map(([field, [, needed, others]]) => {
      const http = field === "emailConfigs" ? {} : { httpConfig: pick(...httpConfigs) };
      const fields = { sendResolved: fc.boolean(), ...http, ...variedFields({ ...others, ...needed }) };
      return someOf(fields, Object.keys(needed)).map((config) => ({ [field]: [config] }));
    }),
  );
}

const label = pick("severity", "job", "_a1", "namespace");
const pattern = pick("a|b", ".*", "(?i)a\\d{2,3}", '[^"\\\\]+', "\\{a,b\\}", "null", "");
const matchers = few(
  fc.oneof(
    someOf({ name: label, value: anyText, matchType: pick("=", "!=") }, ["name"]),
    someOf({ name: label, value: pattern, matchType: pick("=~", "!~"), regex: fc.boolean() }, ["name", "matchType"]),
    someOf({ name: label, value: pattern, regex: fc.boolean() }, ["name"]),
  ),
);
const duration = pick("1ms", "30s", "1h30m", "2d", "1y");

const route = (depth, required = []) =>
  someOf(
    {
      receiver: pick("r", 'the "other"/one'),
      matchers,
      continue: fc.boolean(),
      groupBy: fc.oneof(fc.uniqueArray(label), fc.constant(["..."])),
      groupWait: fc.oneof(duration, pick("0s", "0")),
      groupInterval: duration,
      repeatInterval: duration,
      muteTimeIntervals: few(pick("t")),
      activeTimeIntervals: few(pick("t")),
      ...(depth > 0 && { routes: few(route(depth - 1)) }),
    },
    required,
  );

const period = someOf({
  times: few(pick({ startTime: "00:00", endTime: "24:00" }, { startTime: "09:30", endTime: "09:31" })),
  weekdays: few(pick("Monday", "sunday:saturday", "friday:friday")),
  daysOfMonth: few(pick({ start: 1, end: 31 }, { start: -31, end: -1 }, { start: 27, end: -1 })),
  months: few(pick("May", "1:march", "12", "june:12")),
  years: few(pick("2030", "2030:2040")),
});

export function validSpec(version) {
  const receiver = (name) => few(integrations(version)).map((parts) => Object.assign({ name }, ...parts));
  return someOf(
    {
      route: route(2, ["receiver"]),
      receivers: fc.tuple(receiver("r"), receiver('the "other"/one')),
      muteTimeIntervals: fc.tuple(someOf({ name: pick("t"), timeIntervals: few(period) }, ["name"])),
      inhibitRules: few(someOf({ sourceMatch: matchers, targetMatch: matchers, equal: few(label) })),
    },
    ["route", "receivers", "muteTimeIntervals"],
  );
}

const ODD_TEXTS = [
  ...[
    "",
    "null",
    "~",
    "0",
    "0s",
    "1d",
    "300y",
    "-1",
    "1.5",
    "...",
    "a-b",
    "é",
    "(",
    "a)(b",
    "(?<a>b)",
    "\\",
    "{{",
    "Basic",
  ],
  ...[
    "http://",
    "http://a@",
    "http://[::::]/",
    "ftp://127.0.0.1",
    `${HOOK}%zz`,
    "http://127.0.0.1:x",
    " http://127.0.0.1",
  ],
  ...[
    "a:b:c",
    "[::1]",
    "127.0.0.1:",
    "24:00",
    "23:60",
    "13",
    "friday:monday",
    "3:-27",
    "2040:2030",
    "entity_id",
    "team",
  ],
  ...[
    "a=b,",
    "a=b,,",
    '{a="b"',
    'a="b',
    'a=b"',
    'a="b"c',
    'a="\\"',
    "a=~(",
    "a=",
    "=a",
    "a = b c",
    '"a"="b"',
    "a:b!~c",
    ",",
  ],
];
const odd = fc.oneof(
  { weight: 6, arbitrary: pick(...ODD_TEXTS) },
  { weight: 2, arbitrary: anyText },
  { weight: 2, arbitrary: fc.constant(undefined) },
  pick(0, -1, 31, -28, true, [], {}, ref("empty"), ref("password"), ref("absent"), ref("", "")),
);

const placesIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    { holder, key },
    ...(value && typeof value === "object" ? placesIn(value) : []),
  ]);

/** One value somewhere in it is replaced or removed, or, in a list, repeated. */
export const spoilt = (valid) =>
  fc.tuple(valid, fc.noBias(fc.nat()), odd).map(([original, choice, value]) => {
    const copy = JSON.parse(JSON.stringify(original));
    const places = placesIn(copy);
    const { holder, key } = places[choice % places.length];
    if (Array.isArray(holder) && value === undefined) holder.push(holder[key]);
    else holder[key] = value;
    return JSON.parse(JSON.stringify(copy));
  });

export const oddMatcher = fc.oneof(
  pick(...ODD_TEXTS),
  fc.tuple(pick("a", "{a", " a ", "a:b"), pick("=", "=~", " != "), anyText).map((parts) => parts.join("")),
  anyText.map((text) => `a="${text}"`),
);
