// The player's own share in a draw.

/** The moment of a click, to a finer grain than anyone can aim, with random digits that the server cannot foresee. */
export function entropyOfNow(): string {
  const [salt] = crypto.getRandomValues(new Uint32Array(1));
  return `${(performance.timeOrigin + performance.now()).toFixed(1)}-${salt}`;
}
