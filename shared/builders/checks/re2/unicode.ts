import type { Gate } from "../../version.ts";

const ALWAYS: Gate = "2.0";
/** Go then learnt to take long names, a few properties, and any spelling of case and word breaks. */
const ALIASES: Gate = "3.7";

const FOUR_LETTER_SCRIPTS = /^(Ahom|Cham|Kawi|Lisu|Miao|Modi|Newa|Thai|Toto)$/;
const UNICODE_15_SCRIPTS = /^(Cypro_Minoan|Kawi|Nag_Mundari|Old_Uyghur|Tangsa|Toto|Vithkuqi)$/;
const NOT_IN_GO =
  /^(Beria_Erfe|Garay|Gurung_Khema|Kirat_Rai|Ol_Onal|Sidetic|Sunuwar|Tai_Yo|Todhri|Tolong_Siki|Tulu_Tigalari|Unknown)$/;

/** The first Prometheus that knows the class `\p{name}`, or undefined if none does. */
export function unicodeClassSince(name: string): Gate | undefined {
  if (!/^[A-Za-z_ -]{1,40}$/.test(name)) return undefined;
  if (name === "Any" || (name.length <= 2 && !/^(Cn|LC)$/.test(name) && isProperty(`gc=${name}`))) return ALWAYS;
  if (isScript(name)) return UNICODE_15_SCRIPTS.test(name) ? "2.47" : ALWAYS;

  const words = name.toLowerCase().split(/[ _-]/);
  const capitalised = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("_");
  const isAlias = /^(any|ascii|assigned|lc)$/.test(words.join("")) || isProperty(`gc=${capitalised}`);
  return isAlias || (words.length === 1 && isScript(capitalised)) ? ALIASES : undefined;
}

/** JavaScript also takes each script's four-letter code, and has newer tables. */
const isScript = (name: string) =>
  (name.length !== 4 || FOUR_LETTER_SCRIPTS.test(name)) && !NOT_IN_GO.test(name) && isProperty(`sc=${name}`);

function isProperty(property: string): boolean {
  try {
    return new RegExp(`\\p{${property}}`, "u").unicode;
  } catch {
    return false;
  }
}
