// Import this with `await import()`: the library takes longer to load than a whole pass takes to run.
import "reflect-metadata/lite";
import { createHash, createPrivateKey, createPublicKey, webcrypto, X509Certificate } from "node:crypto";
import * as x509 from "@peculiar/x509";
import { curveOf } from "./check.ts";
import { type Issuing, type KeyPair, type Profile, USAGE_OIDS } from "./profile.ts";

/** A peer whose clock is behind ours must not refuse a new certificate. */
const CLOCK_SKEW = 5 * 60 * 1000;

/** A new pair signed by the authority. Without one, a new self-signed authority. */
export async function issue(profile: Profile, { now, newKey }: Issuing, authority?: KeyPair): Promise<KeyPair> {
  const key = newKey();
  const publicKey = new x509.PublicKey(createPublicKey(key).export({ type: "spki", format: "der" }));
  const pem = key.export({ type: "pkcs8", format: "pem" }).toString();
  const subject = nameOf(profile);
  // The first certificate of a bundle is the one that the key belongs to.
  const issuer = authority && new x509.X509Certificate(new X509Certificate(authority.cert).raw);
  const cert = await x509.X509CertificateGenerator.create({
    serialNumber: serialFor(publicKey, now),
    subject,
    issuer: issuer?.subjectName ?? subject,
    notBefore: new Date(now.getTime() - CLOCK_SKEW),
    notAfter: new Date(now.getTime() + profile.life),
    publicKey,
    ...(await signerOf(authority?.key ?? pem)),
    extensions: issuer ? leafExtensions(profile, issuer) : await authorityExtensions(publicKey),
  });
  return { cert: `${cert.toString("pem")}\n`, key: pem };
}

/** Typed values, so that the library reads no escapes or separators into a name. */
const nameOf = ({ commonName, organization }: Profile) =>
  new x509.Name([
    ...(organization === undefined ? [] : [{ O: [{ utf8String: organization }] }]),
    { CN: [{ utf8String: commonName }] },
  ]);

/** Positive, and as unpredictable as the new key. */
const serialFor = (key: x509.PublicKey, now: Date) =>
  `01${createHash("sha256").update(Buffer.from(key.rawData)).update(now.toISOString()).digest("hex").slice(0, 32)}`;

const authorityExtensions = async (key: x509.PublicKey) => [
  new x509.BasicConstraintsExtension(true, undefined, true),
  new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature | x509.KeyUsageFlags.keyCertSign, true),
  await x509.SubjectKeyIdentifierExtension.create(key),
];

function leafExtensions({ usages = [], dnsNames = [] }: Profile, issuer: x509.X509Certificate) {
  const keyId = issuer.getExtension(x509.SubjectKeyIdentifierExtension)?.keyId;
  const names = dnsNames.map((value) => ({ type: "dns" as const, value }));
  return [
    new x509.BasicConstraintsExtension(false, undefined, true),
    new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
    ...(usages.length > 0 ? [new x509.ExtendedKeyUsageExtension(usages.map((usage) => USAGE_OIDS[usage]))] : []),
    ...(names.length > 0 ? [new x509.SubjectAlternativeNameExtension(names)] : []),
    ...(keyId ? [new x509.AuthorityKeyIdentifierExtension(keyId)] : []),
  ];
}

/** Web Crypto reads only PKCS#8, so node:crypto converts the key first. */
async function signerOf(pem: string) {
  const key = createPrivateKey(pem);
  const namedCurve = curveOf(key);
  const name = namedCurve ? "ECDSA" : key.asymmetricKeyType === "rsa" ? "RSASSA-PKCS1-v1_5" : "Ed25519";
  const signingAlgorithm = { name, namedCurve, hash: "SHA-256" };
  const pkcs8 = key.export({ type: "pkcs8", format: "der" });
  const signingKey = await webcrypto.subtle.importKey("pkcs8", pkcs8, signingAlgorithm, false, ["sign"]);
  return { signingKey, signingAlgorithm };
}
