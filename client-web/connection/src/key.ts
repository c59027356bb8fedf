// Keys make a request happen once, however often it is sent.

/** 96 random bits in hex. `randomUUID` would not do: pages on plain HTTP lack it. */
export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
