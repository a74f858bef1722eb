import { generateKeyPairSync, sign } from "node:crypto";

function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const length =
    body.length < 128
      ? [body.length]
      : body.length < 256
        ? [0x81, body.length]
        : [0x82, body.length >> 8, body.length & 255];
  return Buffer.concat([Buffer.from([tag, ...length]), body]);
}
const sequence = (...parts) => der(0x30, ...parts);

/** A new self-signed certificate and its key, in PEM. */
export function keyPair() {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const ed25519 = sequence(der(6, [43, 101, 112]));
  const name = sequence(der(0x31, sequence(der(6, [85, 4, 3]), der(12, "test"))));
  const validity = sequence(der(23, "200101000000Z"), der(23, "490101000000Z"));
  const content = sequence(
    der(2, [1]),
    ed25519,
    name,
    validity,
    name,
    publicKey.export({ type: "spki", format: "der" }),
  );
  const body = sequence(content, ed25519, der(3, [0], sign(null, content, privateKey))).toString("base64");
  return {
    cert: `-----BEGIN CERTIFICATE-----\n${body.replace(/.{64}(?=.)/g, "$&\n")}\n-----END CERTIFICATE-----\n`,
    key: privateKey.export({ type: "pkcs8", format: "pem" }),
  };
}
