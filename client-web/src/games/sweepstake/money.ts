// Stakes and prizes, which the wire holds in a currency's minor units.

function formatter(currency: string | null): Intl.NumberFormat {
  return new Intl.NumberFormat(undefined, {
    ...(currency ? { style: "currency", currency } : { minimumFractionDigits: 2 }),
    trailingZeroDisplay: "stripIfInteger",
  } as Intl.NumberFormatOptions);
}

/** 2 for pounds, 0 for yen. */
export function decimalsOf(currency: string | null): number {
  return formatter(currency).resolvedOptions().minimumFractionDigits ?? 2;
}

export function money(minor: number, currency: string | null): string {
  return formatter(currency).format(minor / 10 ** decimalsOf(currency));
}

/** Reads `2`, `2.50` or `2,5`, and nothing as 0. Null for any other text, or for more decimals than the currency has. */
export function minorUnits(typed: string, currency: string | null): number | null {
  const decimals = decimalsOf(currency);
  const [matched, whole = "", part = ""] = /^(\d{0,9})(?:[.,](\d+))?$/.exec(typed.trim()) ?? [];
  return matched === undefined || part.length > decimals ? null : Number(whole + part.padEnd(decimals, "0"));
}
