// Passing a link on: by copying, the device's share sheet or a QR code.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLoad } from "../hooks/load.ts";
import { isLoopback } from "../session/site-root.ts";
import { loadOrReload } from "../session/upgrade.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { toast } from "./Messages.tsx";
import { Notice } from "./States.tsx";

interface Props {
  url: string;
  /** What the share sheet calls it. */
  title: string;
  label?: string;
}

export function ShareBox({ url, title, label = "Link to share" }: Props) {
  return (
    <div class="share">
      <QrCode text={url} />
      <div class="stack">
        <input readOnly aria-label={label} value={url} onFocus={(event) => event.currentTarget.select()} />
        <div class="row">
          <CopyButton text={url}>Copy link</CopyButton>
          {"share" in navigator && (
            <Button icon="share" onClick={() => navigator.share({ title, url }).catch(unlessDismissed)}>
              Send…
            </Button>
          )}
        </div>
      </div>
      {isLoopback(url) && (
        <Notice tone="warn">
          This link works only on this computer. For other devices, start the server with{" "}
          <code>--listen 0.0.0.0:8080</code> and open the address that it prints.
        </Notice>
      )}
    </div>
  );
}

/** Opens a share box in a dialog. */
export function ShareButton({
  children = "Share",
  size,
  ...share
}: Props & { size?: "small"; children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="share" size={size} onClick={() => setOpen(true)}>
        {children}
      </Button>
      {open && (
        <Dialog title={share.title} onClose={() => setOpen(false)}>
          <ShareBox {...share} />
        </Dialog>
      )}
    </>
  );
}

type CopyProps = { text: string; size?: "small"; "aria-label"?: string; children?: ComponentChildren };

export function CopyButton({ text, children = "Copy", ...look }: CopyProps) {
  async function copy() {
    await (navigator.clipboard?.writeText(text).catch(() => copyBySelecting(text)) ?? copyBySelecting(text));
    toast("Copied.");
  }
  return (
    <Button icon="copy" onClick={copy} {...look}>
      {children}
    </Button>
  );
}

/** The older way, which also works on plain HTTP and in a frame. */
function copyBySelecting(text: string): void {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "sr-only" });
  (document.querySelector("dialog[open]") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  if (!copied) throw new Error("This browser would not copy it. Select the text and copy it yourself.");
}

function unlessDismissed(error: Error): void {
  if (error.name !== "AbortError") throw error;
}

function QrCode({ text }: { text: string }) {
  const { value: code, error } = useLoad(async () => (await loadOrReload(() => import("./qr.ts"))).draw(text), [text]);
  if (error) return <p class="muted">The QR code did not load.</p>;
  return (
    <svg class="qr" role="img" aria-label="QR code of the link" viewBox={code && `0 0 ${code.size} ${code.size}`}>
      <path d={code?.path} />
    </svg>
  );
}
