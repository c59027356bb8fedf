// The arithmetic of fair chance. It hashes in JavaScript, since plain HTTP has no crypto.subtle.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const RANGE = 1n << 64n;

/** The SHA-256 of a seed's bytes, both in hex. */
export function commitmentOf(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** The number below `among` that this seed, entropy and nonce choose. */
export function choose(seed: string, entropy: string, nonce: number, among: number): number {
  const options = BigInt(Math.max(among, 1));
  const unbiased = RANGE - (RANGE % options);
  for (let round = 0; ; round++) {
    const mac = hmac(sha256, hexToBytes(seed), utf8ToBytes(`${entropy}:${nonce}:${round}`));
    const x = new DataView(mac.buffer, mac.byteOffset).getBigUint64(0);
    if (x < unbiased) return Number(x % options);
  }
}
