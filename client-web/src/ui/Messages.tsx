// Passing messages: toasts for everyone, and announcements for screen readers alone.

import { Store } from "@parlour/client";
import { useStore } from "../hooks/store.ts";

interface Message {
  id: number;
  text: string;
  tone: "good" | "bad" | "unseen";
}

const messages = new Store<Message[]>([]);
let count = 0;

export function toast(text: string, tone: Message["tone"] = "good"): void {
  const message = { id: count++, text, tone };
  messages.set([...messages.value.filter((other) => other.text !== text).slice(-3), message]);
  setTimeout(() => messages.set(messages.value.filter((other) => other !== message)), tone === "bad" ? 8000 : 4000);
}

export function announce(text: string): void {
  toast(text, "unseen");
}

export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {useStore(messages).map(({ id, text, tone }) => (
        <p key={id} class={tone === "unseen" ? "sr-only" : `toast toast-${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
