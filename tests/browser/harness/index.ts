// The browser tests' harness: a real server, real Chromium and bots on the real client.

export { expect, type Page } from "@playwright/test";
export { accessibilityFaults, expectAccessible, expectGameAccessible } from "./axe.ts";
export { test } from "./fixtures.ts";
export { byKeyboard, keyboardFaults, pressEnter } from "./keyboard.ts";
export { button, denyStorage, downloaded, link, listenTo, type Screen } from "./pages.ts";
export { become, PASSWORD, signUp, uniqueName } from "./people.ts";
export { expectNoSidewaysScroll, expectPresentable } from "./presentable.ts";
export { realData } from "./real-data.ts";
export { vouchToken } from "./vouching.ts";
