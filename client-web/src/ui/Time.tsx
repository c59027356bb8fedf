// Instants in the viewer's zone, and countdowns by the server's clock.

import { useCountdown } from "../hooks/clock.ts";

const FORMAT = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

/** The protocol allows instants that a `Date` cannot hold. */
function dateOf(at: number): Date {
  return new Date(Math.max(-8.64e15, Math.min(8.64e15, at)));
}

export function formatTime(at: number): string {
  return FORMAT.format(dateOf(at));
}

export function Time({ at }: { at: number }) {
  return <time dateTime={dateOf(at).toISOString()}>{formatTime(at)}</time>;
}

/** `0:42`, `3:05:42` or `2d 3:05:42`. */
export function Countdown({ to }: { to: number }) {
  const left = useCountdown(to);
  const [days, hours] = [Math.floor(left / 86_400), Math.floor(left / 3600) % 24];
  const [minutes, seconds] = [Math.floor(left / 60) % 60, left % 60];
  const two = (count: number) => String(count).padStart(2, "0");
  return (
    <span role="timer" class={left <= 10 ? "countdown countdown-urgent" : "countdown"}>
      {`${days ? `${days}d ` : ""}${days || hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`}
    </span>
  );
}
