// Sound effects, made on the spot from a few notes each.

import { Store } from "@parlour/client";
import { recall, remember } from "../../src/session/storage.ts";

/** Pitches in hertz, played one after another. */
const EFFECTS = {
  key: { wave: "triangle", notes: [210], each: 0.035, volume: 0.16 },
  buy: { wave: "sine", notes: [523, 784], each: 0.07, volume: 0.14 },
  upgrade: { wave: "triangle", notes: [523, 659, 784, 1047], each: 0.07, volume: 0.14 },
  squash: { wave: "square", notes: [180, 120, 880, 1319], each: 0.05, volume: 0.04 },
  fanfare: { wave: "triangle", notes: [392, 523, 659, 784, 659, 784, 1047], each: 0.11, volume: 0.16 },
  crash: { wave: "sawtooth", notes: [880, 622, 440, 311, 220, 156, 110, 55], each: 0.1, volume: 0.05 },
} as const;

type Effect = keyof typeof EFFECTS;

export const muted = new Store(recall<boolean>("clicker-muted") ?? false);
muted.subscribe((value) => remember("clicker-muted", value));

let audio: AudioContext | undefined;

export function sound(effect: Effect): void {
  if (muted.value) return;
  audio ??= new AudioContext();
  // A phone suspends audio when the page is hidden.
  audio.resume();
  const { wave, notes, each, volume } = EFFECTS[effect];
  // No two keys sound quite alike.
  const detune = effect === "key" ? Math.random() * 900 : 0;
  for (const [index, frequency] of notes.entries()) {
    const [from, until] = [audio.currentTime + index * each, audio.currentTime + (index + 2) * each];
    const [tone, envelope] = [new OscillatorNode(audio, { type: wave, frequency, detune }), new GainNode(audio)];
    envelope.gain.setValueAtTime(volume, from).exponentialRampToValueAtTime(0.001, until);
    tone.connect(envelope).connect(audio.destination);
    tone.start(from);
    tone.stop(until);
  }
}
