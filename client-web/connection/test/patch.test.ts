import { expect, test } from "vitest";
import { patched } from "../src/patch.ts";

test("operations apply in order, to objects and arrays", () => {
  const after = patched({ list: [1, 2, 3], "a/b": { "~": 0 }, gone: true }, [
    { op: "remove", path: "/list/0" },
    { op: "add", path: "/list/1", value: "between" },
    { op: "add", path: "/list/-", value: [] },
    { op: "add", path: "/list/3/0", value: null },
    { op: "replace", path: "/a~1b/~0", value: 1 },
    { op: "remove", path: "/gone" },
  ]);
  expect(after).toStrictEqual({ list: [2, "between", 3, [null]], "a/b": { "~": 1 } });
  expect(patched({}, [{ op: "replace", path: "", value: 7 }])).toBe(7);
});

test("the old view is untouched, and shares what did not change", () => {
  const before = { changed: [1], same: [2] };
  const after = patched(before, [{ op: "replace", path: "/changed/0", value: 9 }]) as typeof before;
  expect(before.changed).toEqual([1]);
  expect(after.same).toBe(before.same);
});

test("a key named __proto__ is a key like any other", () => {
  const after = patched({}, [{ op: "add", path: "/__proto__", value: { admin: true } }]);
  expect(JSON.stringify(after)).toBe('{"__proto__":{"admin":true}}');
  expect(() => patched({}, [{ op: "add", path: "/__proto__/admin", value: true }])).toThrow();
});
