import type { KeyObject } from "node:crypto";

export const DAY = 24 * 60 * 60 * 1000;

/** A certificate and its private key, in PEM. The key may be PKCS#1, PKCS#8 or SEC 1. */
export interface KeyPair {
  cert: string;
  key: string;
}

export const USAGE_OIDS = { client: "1.3.6.1.5.5.7.3.2", server: "1.3.6.1.5.5.7.3.1" };
export type Usage = keyof typeof USAGE_OIDS;

/** What a certificate should be. Times are in milliseconds. */
export interface Profile {
  commonName: string;
  organization?: string;
  dnsNames?: string[];
  /** None for an authority. */
  usages?: Usage[];
  life: number;
  /** It is replaced once it has less than this left. */
  renewBefore: number;
}

/** All that issuing needs from outside. */
export interface Issuing {
  now: Date;
  newKey(): KeyObject;
}
