// The header and footer around every page but an embed.

import "./frame.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePlayer, useStore } from "../hooks/index.ts";
import { site } from "../session/site.ts";
import { Icon } from "../ui/index.ts";
import { loginPath } from "./router.ts";

/** `place` changes with the page, but not with its sub-pages. */
export function Frame({ place, children }: { place: string; children: ComponentChildren }) {
  const { name } = useStore(site);
  const player = usePlayer();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(place);

  // Does what loading a page would: back to the top, for the eye and for the keyboard.
  useLayoutEffect(() => {
    if (shown.current === place) return;
    shown.current = place;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [place]);

  return (
    <div class="frame">
      <header class="masthead felt no-print">
        <a class="brand" href="./">
          <img src="icon.svg" alt="" />
          <span>{name}</span>
        </a>
        <nav aria-label="Site">
          <a href="boards">
            <Icon name="trophy" />
            <span class="masthead-optional">Leaderboards</span>
          </a>
          {player && !place.startsWith("login") && (
            <a href={player.guest ? loginPath() : "account"}>
              <Icon name="user" />
              <bdi>{player.name ?? "Log in"}</bdi>
            </a>
          )}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {children}
      </main>
      <footer class="colophon no-print">Runs on Parlour. No payments are taken here.</footer>
    </div>
  );
}
