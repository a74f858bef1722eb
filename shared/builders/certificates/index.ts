import { generateKeyPairSync } from "node:crypto";
import { reasonToReplace } from "./check.ts";
import type { Issuing, KeyPair, Profile } from "./profile.ts";

export { authorityFault, reasonToReplace } from "./check.ts";
export { DAY, type Issuing, type KeyPair, type Profile } from "./profile.ts";

/** What a function passes as `newKey`. P-256 takes a millisecond, where RSA takes hundreds. */
export const randomKey = () => generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey;

/**
 * The existing pair while it fits the profile, and otherwise a new one. Without an `authority`, the pair is a
 * self-signed authority. Check one that is someone else's with `authorityFault` first.
 */
export async function keepOrIssue(
  existing: Partial<KeyPair>,
  profile: Profile,
  issuing: Issuing,
  authority?: KeyPair,
): Promise<KeyPair> {
  const { cert, key } = existing;
  if (cert && key && !reasonToReplace(existing, profile, issuing.now, authority)) return { cert, key };
  const { issue } = await import("./issue.ts");
  return issue(profile, issuing, authority);
}
