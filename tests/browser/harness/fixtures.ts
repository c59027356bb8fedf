// What each test is given. Any console error, uncaught exception or CSP violation in any of its pages fails it.

import { Client } from "@parlour/client";
import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { WebSocket } from "ws";
import { ReverseProxy } from "./proxy.ts";
import { Server } from "./server.ts";

interface Fixtures {
  /** Opens a page in a browser context of its own: another person, on another device. */
  visitor(options?: BrowserContextOptions): Promise<Page>;
  /** Connects a new guest, or the holder of `token`, over the protocol. */
  bot(token?: string): Promise<Client>;
  /** Starts a proxy in front of the server, perhaps under a sub-path. */
  reverseProxy(prefix?: string): Promise<ReverseProxy>;
  /** Lets the test pass despite complaints that match. */
  tolerate(pattern: RegExp): void;
  complaints: Complaints;
}

class Complaints {
  readonly #heard: string[] = [];
  /** Chromium logs each refusal of the API, which the pages are meant to handle. */
  readonly tolerated = [/status of 4\d\d .*\/api\//];

  listenTo(context: BrowserContext): void {
    context.on("weberror", (error) => this.#heard.push(error.error().stack ?? String(error.error())));
    context.on("console", (message) => {
      if (message.type() === "error") this.#heard.push(`${message.text()} ${message.location().url}`);
    });
  }

  unexpected(): string[] {
    return this.#heard.filter((complaint) => !this.tolerated.some((pattern) => pattern.test(complaint)));
  }
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(server);
      await server.remove();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  baseURL: async ({ server }, use) => {
    await server.start();
    await use(server.url);
  },

  complaints: async ({ server }, use) => {
    const complaints = new Complaints();
    const { kills } = server;
    await use(complaints);
    if (server.kills > kills) complaints.tolerated.push(/WebSocket connection to|net::ERR_/);
    expect(complaints.unexpected(), "errors in the browser's console").toEqual([]);
  },

  tolerate: ({ complaints }, use) => use((pattern) => void complaints.tolerated.push(pattern)),

  context: async ({ context, complaints }, use) => {
    complaints.listenTo(context);
    await use(context);
  },

  visitor: async ({ browser, baseURL, complaints }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      complaints.listenTo(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  reverseProxy: [
    async ({ server }, use) => {
      const proxy = new ReverseProxy();
      await use((prefix) => proxy.start(server.url, prefix));
      proxy.stop();
    },
    // So it is set up first and stopped last, after the pages that would complain of losing it.
    { auto: true },
  ],

  bot: async ({ baseURL }, use) => {
    const bots: Client[] = [];
    await use(async (token) => {
      const bot = new Client(baseURL ?? "", { token, WebSocket });
      bots.push(bot);
      await bot.ready();
      return bot;
    });
    for (const bot of bots) bot.close();
  },
});
