// Draws a QR code. It is a module of its own so that the encoder loads only when one is shown.

import { encode } from "uqr";

export function draw(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: squares.join("") };
}
