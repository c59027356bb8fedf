// Play money, in whole dollars.

export function dollars(amount: number): string {
  return `${amount < 0 ? "−" : ""}$${Math.abs(amount).toLocaleString("en-US")}`;
}

/** Reads `50` or `$1,000`. Anything else comes back as it was typed, for the server to refuse in its own words. */
export function amountOf(typed: string): number | string {
  const digits = /^\$?\s*(\d{1,30}|\d{1,3}(,\d{3}){1,9})$/.exec(typed.trim())?.[1];
  return digits === undefined ? typed : Number(digits.replaceAll(",", ""));
}
