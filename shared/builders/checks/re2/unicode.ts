import type { Gate } from "../../version.ts";

const FOUR_LETTER_SCRIPTS = /^(Ahom|Cham|Kawi|Lisu|Miao|Modi|Newa|Thai|Toto)$/;
const UNICODE_15_SCRIPTS = /^(Cypro_Minoan|Kawi|Nag_Mundari|Old_Uyghur|Tangsa|Toto|Vithkuqi)$/;
const NOT_IN_GO =
  /^(Beria_Erfe|Garay|Gurung_Khema|Kirat_Rai|Ol_Onal|Sidetic|Sunuwar|Tai_Yo|Todhri|Tolong_Siki|Tulu_Tigalari|Unknown)$/;

/**
 * The first Prometheus that knows the class `\p{name}`, or undefined if none does. Newer Go also takes aliases such as
 * `Letter` and `ASCII`, but Prometheus has its own copy of the regex library, which does not.
 */
export function unicodeClassSince(name: string): Gate | undefined {
  if (!/^[A-Za-z_]{1,40}$/.test(name)) return undefined;
  if (name === "Cn" || name === "LC") return "3.7";
  if (name === "Any" || (name.length <= 2 && isProperty(`gc=${name}`))) return "2.0";
  if (!isScript(name)) return undefined;
  return UNICODE_15_SCRIPTS.test(name) ? "2.47" : "2.0";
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
