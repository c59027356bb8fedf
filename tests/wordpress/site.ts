// A real WordPress with the plugin: a copy of Debian's, with a MariaDB and a PHP server of its own on loopback.

import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { PASSWORD, type Page } from "../browser/harness/index.ts";

const WORDPRESS = "/usr/share/wordpress";
const here = (path: string) => join(import.meta.dirname, path);

export class Site {
  /** Under a name of its own, so that the frames in its pages are another site's, as they are in use. */
  url = "";
  readonly #folder = mkdtempSync(join(tmpdir(), "parlour-wordpress-"));
  readonly #root = join(this.#folder, "site");
  readonly #socket = join(this.#folder, "mariadb.sock");
  readonly #processes: ChildProcess[] = [];

  async start(): Promise<void> {
    await this.#run("cp", "-RL", WORDPRESS, this.#root);
    cpSync(here("wp-config.php"), join(this.#root, "wp-config.php"));
    cpSync(here("offline.php"), join(this.#root, "wp-content/mu-plugins/offline.php"));
    cpSync(here("../../integrations/wordpress"), join(this.#root, "wp-content/plugins"), { recursive: true });

    const database = ["--no-defaults", `--datadir=${join(this.#folder, "data")}`, `--user=${userInfo().username}`];
    await this.#run("mariadb-install-db", ...database, "--auth-root-authentication-method=normal", "--skip-test-db");
    await this.#serve(
      /ready for connections/,
      "mariadbd",
      ...database,
      "--skip-networking",
      `--socket=${this.#socket}`,
    );

    // The port is known only once PHP listens, so wp-config.php takes it from the request.
    const [, port] = await this.#serve(/127\.0\.0\.1:(\d+)\) started/, "php", "-S", "127.0.0.1:0", "-t", this.#root);
    this.url = `http://blog.test:${port}`;
    await this.#run("php", here("install.php"), this.#root, PASSWORD);
  }

  /** Gives the new page's address. */
  publish(title: string, content: string): Promise<string> {
    return this.#run("php", here("publish.php"), this.#root, title, content);
  }

  /** Serves a page's HTML as a plain file, as a page cache does, and gives its address. */
  cache(html: string): string {
    writeFileSync(join(this.#root, "cached.html"), html);
    return `${this.url}/cached.html`;
  }

  async logIn(page: Page, user: string, next: string): Promise<void> {
    await page.goto(`${this.url}/wp-login.php?${new URLSearchParams({ redirect_to: next })}`);
    // The page takes the focus, and empties the password, a moment after it loads.
    await page.locator("#user_login:focus").fill(user);
    await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await page.getByRole("button", { name: "Log In" }).click();
    await page.waitForURL(next);
  }

  /** PHP's notices, warnings and errors about the plugin. */
  complaints(): string[] {
    const log = join(this.#root, "debug.log");
    const lines = existsSync(log) ? readFileSync(log, "utf8").split("\n") : [];
    return lines.filter((line) => line.includes("plugins/parlour"));
  }

  async remove(): Promise<void> {
    const running = this.#processes.filter((child) => child.exitCode === null && child.signalCode === null);
    await Promise.all(running.map((child) => child.kill() && once(child, "close")));
    rmSync(this.#folder, { recursive: true, force: true });
  }

  get #env(): NodeJS.ProcessEnv {
    return { ...process.env, SITE_SOCKET: this.#socket, SITE_URL: this.url };
  }

  async #run(program: string, ...options: string[]): Promise<string> {
    return (await promisify(execFile)(program, options, { env: this.#env })).stdout;
  }

  /** Starts a server, and waits until its log says that it is ready. */
  #serve(ready: RegExp, program: string, ...options: string[]): Promise<RegExpExecArray> {
    const child = spawn(program, options, { env: this.#env, stdio: ["ignore", "ignore", "pipe"] });
    this.#processes.push(child);
    return new Promise((started, failed) => {
      let logged = "";
      child.stderr.on("data", (text) => {
        logged = (logged + text).slice(-4000);
        const found = ready.exec(logged);
        if (found) started(found);
      });
      child.on("error", failed);
      child.on("close", (code) => failed(new Error(`${program} exited with ${code}:\n${logged}`)));
    });
  }
}
