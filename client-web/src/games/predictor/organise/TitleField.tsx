// A pool's title, in each form that asks for one.

import { FieldError, TextField } from "../../../ui/index.ts";

export function TitleField(field: { value: string; onChange(title: string): void }) {
  return <TextField label="Title" name="title" required maxLength={120} {...field} />;
}

/** The browser lets a title of only spaces through. */
export function requireTitle(title: string): void {
  if (!title.trim()) throw new FieldError("title", "Give the pool a title.");
}
