// Applies the server's RFC 6902 patches. Only what lies on a changed path is copied, so the rest keeps its identity.

import type { Patch } from "./wire/push.js";

type Operation = Patch["ops"][number];

/** Throws where an operation does not fit the document. */
export function patched(document: unknown, operations: Operation[]): unknown {
  const copies = new Set<unknown>();
  let root = document;
  for (const operation of operations) {
    const steps = operation.path.split("/").slice(1);
    const path = steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
    root = changed(root, path, operation, copies);
  }
  return root;
}

function changed(node: unknown, [step, ...rest]: string[], operation: Operation, copies: Set<unknown>): unknown {
  if (step === undefined) return operation.value;
  const op = rest.length > 0 ? "replace" : operation.op;
  if (typeof node !== "object" || node === null || (op !== "add" && !Object.hasOwn(node, step))) {
    throw new Error(`The view has no ${operation.path}.`);
  }
  const copy = copies.has(node) ? node : Array.isArray(node) ? [...node] : { ...node };
  copies.add(copy);
  const value = changed(Reflect.get(copy, step), rest, operation, copies);
  if (Array.isArray(copy)) {
    copy.splice(step === "-" ? copy.length : Number(step), op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
  } else if (op === "remove") {
    Reflect.deleteProperty(copy, step);
  } else {
    // Plain assignment would let a key named `__proto__` change the prototype.
    Object.defineProperty(copy, step, { value, enumerable: true, writable: true, configurable: true });
  }
  return copy;
}
