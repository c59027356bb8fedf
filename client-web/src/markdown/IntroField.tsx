// Where an organiser writes a room's introduction, and sees how it will look.

import { TextArea } from "../ui/index.ts";
import { Markdown } from "./Markdown.tsx";

export function IntroField({ value, onChange }: { value: string; onChange(value: string): void }) {
  return (
    <>
      <TextArea
        label="Introduction"
        hint="Optional. Markdown works: **bold**, lists and [links](https://example.org)."
        rows={3}
        maxLength={10_000}
        value={value}
        onChange={onChange}
      />
      {value.trim() && (
        <details>
          <summary>How it will look</summary>
          <Markdown text={value} />
        </details>
      )}
    </>
  );
}
