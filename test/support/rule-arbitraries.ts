// Rules that are mostly right, so that each is near the line between what loads and what does not.
import fc from "fast-check";
import { aggregations, functions } from "../../shared/builders/checks/promql/language.ts";

const words = (text) => fc.constantFrom(...text.trim().split(/\s+/));
const mostly = (usual, rare, weight = 14) => fc.oneof({ arbitrary: usual, weight }, rare);
const maybe = (arbitrary, weight = 2) => mostly(fc.constant([]), arbitrary, weight);
const sequence = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part))).map((all) => all.flat(9));
const commas = (items) => items.flatMap((item, index) => (index ? [",", item] : [item])).flat(9);
const listOf = (item) => fc.array(item, { maxLength: 3 }).map(commas);

/** Joins tokens into text, a third of the time after dropping, replacing or adding one. */
const damaged = (tokens, stray, glue) =>
  fc.tuple(tokens, fc.nat(), fc.nat(8), stray, glue).map(([all, place, damage, token, space]) => {
    const at = place % (all.length + 1);
    const edits = [all.toSpliced(at, 1), all.toSpliced(at, 1, token), all.toSpliced(at, 0, token)];
    return (edits[damage] ?? all).join(space);
  });

export const regex = fc
  .array(
    mostly(
      words(String.raw`a b.c .* .+ | (a|b) (?:x)? [a-z]+ [^0-9] \d \. ^ $ (?i) é`),
      words(String.raw`( ) [ ] [] [^ * + ? {2} {2,} {,2} {3,2} {1001} { \ \1 \b \z \Z \Q \E \pL \p{Greek} \p{greek}
        \p{Letter} \p{ASCII} \P{^Lu} \p{Cn} \p{LC} \p{lu} \p{Nope} \p{Old_Italic} (?P<n> (?P<n>a) (?<n>a) (?P<>a) (?= (?<! (?s: (?-
        [[:alpha:]] [[:no:]] [z-a] [\d-z] - \x41 \x{110000} \u0041 \0 \8 \_ \C {0} {02} {40} {,} {0,} ?? \B \A (?) (?i-s) (?-i:a) (?i-) (?x) (?#a) [a- [\x41-\x5a] [\pL-] [a-\d] [: :] [[:^word:]] \18 \x4 \e \é 😀 \p{Grek} \p{Han} \pN \p{ \p{Lowercase_Letter} \p{Kawi}`),
      2,
    ),
    { maxLength: 6 },
  )
  .map((parts) => parts.join(""));

const keyword = words(`sum by without on ignoring group_left bool offset and or unless atan2 start end step range group
  inf NaN SUM By limitk fill fill_left anchored smoothed rate min`);
const number = mostly(
  words("0 1 2.5 .5 1e3 0x1F Inf"),
  words("1. 09 1_000 1__0 1e 1e+2 1e999 0x 0x1.8 0b1 5m 100d 0s 1e19"),
);
const time = mostly(words("5m 1h30m 30s 1ms 2w"), words("0s 0 300 1.5 1.5h 5M 1m1h 293y 1e10 1y1y 0x10"));
const string = mostly(
  words(String.raw`"a" 'b' "" "é\n" ${"`\\d`"}`),
  words(String.raw`"\d" "\'" '\'' "\xff" "\400" "\u00e9" "\ud800" "\U0001F600" "a.b" "__name__" "�"`),
);
const label = mostly(words("job le _a"), fc.oneof(keyword, string, words("a:b a.b 1a __name__")));
const matcher = mostly(
  fc.oneof(sequence(label, words("= !="), string), sequence(label, words("=~ !~"), regex.map(JSON.stringify))),
  sequence(string),
);
const matchers = sequence("{", listOf(matcher), maybe(sequence(","), 8), "}");
const selector = mostly(sequence(mostly(words("up a:b:c :x"), keyword), maybe(matchers)), matchers, 4);
const labels = sequence("(", listOf(label), ")");
const fill = sequence(words("fill fill_left fill_right"), "(", maybe(words("- +")), number, ")");
const matching = sequence(
  words("on ignoring"),
  labels,
  maybe(sequence(words("group_left group_right"), maybe(labels, 1))),
);
const operator = sequence(
  mostly(words("+ - * / % ^ == != < > <= >= and or unless"), words("atan2 OR </ >/")),
  maybe(sequence("bool"), 6),
  maybe(matching, 3),
  maybe(sequence(fill, maybe(fill)), 12),
);

const grammar = fc.letrec((tie) => {
  const nested = (...choices) => fc.oneof({ maxDepth: 3, depthIdentifier: "query" }, ...choices);
  const argumentsOf = ({ takes, optional }) =>
    fc
      .nat(optional ? 2 : 0)
      .chain((more) => fc.tuple(...[...takes, ...Array(more).fill(optional?.[0])].map(tie)).map(commas));
  const call = (table, type, ...between) =>
    fc
      .constantFrom(...[...table].filter(([, { gives }]) => gives === type))
      .chain(([name, signature]) => sequence(name, ...between, "(", argumentsOf(signature), ")"));
  const grouping = maybe(sequence(words("by without"), labels), 1);
  const shift = fc.oneof(
    sequence("offset", maybe(sequence("-")), tie("duration")),
    sequence("@", fc.oneof(number, sequence(words("start end"), "(", ")"))),
    sequence(words("anchored smoothed")),
  );
  return {
    duration: mostly(
      sequence(time),
      fc.oneof(
        sequence(time, words("+ - * / % ^"), tie("duration")),
        sequence("(", tie("duration"), ")"),
        sequence(words("+ -"), tie("duration")),
        sequence(words("step range"), "(", ")"),
        sequence(words("min max min_of"), "(", time, ",", tie("duration"), ")"),
      ),
      4,
    ),
    string: sequence(string),
    scalar: nested(
      sequence(number),
      sequence(number),
      call(functions, "scalar"),
      sequence(tie("scalar"), operator, number),
    ),
    "range vector": nested(
      sequence(selector, "[", tie("duration"), "]", maybe(shift, 3)),
      sequence(tie("instant vector"), "[", tie("duration"), ":", maybe(tie("duration")), "]", maybe(shift, 3)),
    ),
    "instant vector": nested(
      sequence(selector, maybe(shift, 4), maybe(shift, 8)),
      call(functions, "instant vector"),
      sequence(call(aggregations, "instant vector", grouping), maybe(grouping, 4)),
      sequence(tie("instant vector"), operator, fc.oneof(tie("instant vector"), tie("scalar"))),
      sequence(maybe(words("- +")), "(", tie("instant vector"), ")"),
    ),
  };
});

export const query = damaged(
  mostly(grammar["instant vector"], fc.oneof(grammar.scalar, grammar["range vector"]), 2),
  fc.oneof(keyword, number, time, string, words("( ) [ ] { } , : @ - = =~ ! . $"), fc.constant("# note\n")),
  mostly(fc.constant(" "), fc.constantFrom("", "\n"), 4),
);

const templateFunction = mostly(
  words("humanize printf len toUpper query first eq not"),
  words(`args externalURL graphLink label match pathPrefix reReplaceAll safeHtml sortByLabel humanize1024 humanizeDuration
    humanizeTimestamp humanizePercentage strvalue tableLink title toLower value parseDuration stripPort stripDomain toTime
    now toDuration urlQueryEscape and call ge gt html index js le lt ne or print println slice urlquery tmpl default`),
  2,
);
const templateValue = mostly(
  words(`$labels.job $value $externalLabels.a.b $externalURL .Labels.job . $ "a" 1 true`),
  words(String.raw`$x $y $label nil 'a' 'ab' '\n' '' "\d" "\'" 1.5 -1 + 0x1F 0x1p-2 0b2 09 09.5 1_0 1_ 1e3 1e999 2i 1+2i 1+2 .5 1.a
    18446744073709551615 18446744073709551616 -9223372036854775809 $labels.a-b .é "a".b ..a $1 ${"`\\`"}`),
  4,
);
const templates = fc.letrec((tie) => {
  const action = (...inside) =>
    sequence(mostly(fc.constant("{{"), fc.constant("{{- ")), ...inside, mostly(fc.constant("}}"), fc.constant(" -}}")));
  const declared = maybe(sequence(maybe(sequence("$y", ",")), "$x", words(":= =")));
  const name = words(`"a" "b"`);
  const otherwise = maybe(sequence(action("else", maybe(sequence(words("if with"), tie("pipeline")))), tie("text")));
  return {
    operand: mostly(sequence(templateValue), sequence("(", tie("pipeline"), words(") ).a"))),
    pipeline: sequence(
      fc.oneof(tie("operand"), sequence(templateFunction, tie("operand"), maybe(tie("operand")))),
      maybe(sequence("|", mostly(templateFunction, templateValue))),
    ),
    text: sequence(tie("item"), maybe(tie("item"), 1)),
    item: fc.oneof(
      { maxDepth: 3 },
      action(declared, tie("pipeline")),
      words("text } }} {{/*a*/}} {{break}} {{continue}}"),
      sequence(action(words("if with range"), declared, tie("pipeline")), tie("text"), otherwise, action("end")),
      sequence(
        action(fc.oneof(sequence("define", name), sequence("block", name, "."))),
        maybe(tie("text"), 1),
        action("end"),
      ),
      action("template", name, maybe(tie("pipeline"))),
    ),
  };
});

export const template = damaged(
  templates.text,
  fc.oneof(templateValue, words(`{{ }} } ( ) | , := = : - /* */ " end else if {{end}} {{else}} #`)),
  mostly(fc.constant(" "), fc.constantFrom("", "\n"), 4),
);

/** Text that YAML is apt to read as something else. */
export const awkwardText = fc.oneof(
  words(`on No y null ~ 010 0o17 0X1F 1_000 1e3 12:30 2001-01-01 .inf << = - ? --- ... # ' " \\ @a *a &a !a %a | >`),
  fc.string({ unit: fc.constantFrom(..."a \n\n\t\r#:-'\"\\\u0085\u00a0\u2028\ufeff\u007f\0é😀"), maxLength: 8 }),
  fc.string({ unit: "binary", maxLength: 4 }),
  fc.integer({ min: 1015, max: 1030 }).map((length) => "k".repeat(length)),
);

const duration = mostly(words("5m 1h30m 0 0s"), words("5 1.5h 300y 1m1h"));
const nameMap = fc.dictionary(
  mostly(words("severity team on"), fc.oneof(awkwardText, words("__name__ a.b"))),
  awkwardText,
  {
    maxKeys: 2,
  },
);
const seldom = (arbitrary) => mostly(fc.constant(undefined), arbitrary, 6);
const rule = fc.oneof(
  fc.record({
    alert: mostly(awkwardText, fc.constant(undefined)),
    record: seldom(words("a")),
    expr: mostly(words("up null 1"), fc.constantFrom(4, -1, "", " ", "# note")),
    for: seldom(duration),
    labels: nameMap,
    annotations: nameMap,
  }),
  fc.record({
    record: mostly(words("a:b on"), fc.oneof(awkwardText, words("a.b a{b} 1a")), 3),
    expr: words("up"),
    for: seldom(duration),
    labels: seldom(fc.constant({ a: "{{" })),
    annotations: seldom(nameMap),
  }),
);

/** Groups of every shape. `newer` holds the fields that only some versions have. */
export const groups = (newer) =>
  fc.array(
    fc.record({
      name: mostly(words("a b c d"), awkwardText, 2),
      interval: seldom(mostly(words("99y 0"), words("5 300y"))),
      limit: seldom(fc.integer()),
      ...(newer && { query_offset: seldom(duration), labels: seldom(fc.oneof(nameMap, fc.constant({ a: "{{" }))) }),
      rules: fc.array(
        newer ? fc.tuple(rule, seldom(duration)).map(([it, time]) => ({ ...it, keep_firing_for: time })) : rule,
        {
          maxLength: 2,
        },
      ),
    }),
    { maxLength: 2 },
  );
