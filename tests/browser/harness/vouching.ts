// What a site does to vouch for one of its users.

import { createHmac } from "node:crypto";

export function vouchToken(secret: string, claims: { sub: string; name: string; room: string; exp?: number }): string {
  const parts = [{ alg: "HS256" }, { exp: Math.floor(Date.now() / 1000) + 240, ...claims }];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${signed}.${createHmac("sha256", secret).update(signed).digest("base64url")}`;
}
