// A change as a whole number with its sign: "+12", "−3" or "0".

export function signed(change: number): string {
  const whole = Math.round(change);
  return whole === 0 ? "0" : `${whole > 0 ? "+" : "−"}${Math.abs(whole)}`;
}
