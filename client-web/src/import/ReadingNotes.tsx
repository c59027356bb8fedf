// What the importer made of a file, with the controls by which the organiser says how to read it better.

import "./import.css";
import { Refused } from "@parlour/client";
import type { Failure, Guess, Layout } from "@parlour/client/wire/import-latest";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { messageOf } from "../hooks/index.ts";
import { Notice } from "../ui/index.ts";
import { Guesses } from "./Guesses.tsx";
import { type Hints, withAnswer } from "./hints.ts";
import { LayoutFields, type Roles } from "./LayoutFields.tsx";

export type Imported = { warnings: string[]; guesses: Guess[]; layout: Layout };
export type Reading = Partial<Omit<Imported, "layout">> & {
  layout?: Layout | null;
  failure?: { code: string; message: string };
};

export function readingOf(error: unknown): Reading {
  if (error instanceof Refused) return { failure: error, layout: (error.body as Failure).layout };
  return { failure: { code: "bad_file", message: messageOf(error) } };
}

interface Props {
  reading: Reading;
  roles: Roles;
  hints: Hints;
  onHints(hints: Hints): void;
  /** Where the file comes from. */
  source: ComponentChildren;
  /** The field that changes the zone. */
  children?: ComponentChildren;
}

export function ReadingNotes({ reading, roles, hints, onHints, source, children }: Props) {
  const { layout, warnings = [], guesses = [], failure } = reading;
  const box = useRef<HTMLDivElement>(null);
  // The warnings begin with the guesses, which are shown with their controls instead.
  const remarks = warnings.slice(guesses.length);

  function point(option: "columns" | "zone") {
    const control = box.current?.querySelector<HTMLElement>(
      option === "zone" ? "[name=zone]" : ".import-layout select",
    );
    control?.closest("details")?.setAttribute("open", "");
    control?.focus();
  }

  return (
    <div class="stack" ref={box}>
      {source}
      {failure && <Notice tone="bad">{failure.message}</Notice>}
      <Guesses
        guesses={guesses}
        answers={hints.answers ?? []}
        onAnswer={(guess, value) => onHints(withAnswer(hints, guess, value))}
        onPoint={point}
      />
      {remarks.length > 0 && (
        <Notice tone="warn">
          <ul class="bulleted" aria-label="Warnings">
            {remarks.map((warning, index) => (
              <li key={index}>{warning}</li>
            ))}
          </ul>
        </Notice>
      )}
      {(layout || Object.keys(hints).length > 0) && (
        <LayoutFields layout={layout} roles={roles} doubt={failure?.code} hints={hints} onChange={onHints} />
      )}
      {children}
    </div>
  );
}
