// For animation that is timed in script. The style sheet already stills the rest.

export function wantsStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
