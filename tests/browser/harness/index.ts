// The browser tests' harness: a real server, real Chromium and bots on the real client.

export { expect, type Page } from "@playwright/test";
export { test } from "./fixtures.ts";
export { become, PASSWORD, signUp, uniqueName } from "./people.ts";
export { expectAccessible, expectNoSidewaysScroll, expectPresentable } from "./presentable.ts";
export { realData } from "./real-data.ts";
export { BINARY, Server } from "./server.ts";
