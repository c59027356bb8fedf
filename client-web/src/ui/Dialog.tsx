// Modal dialogs. The browser's own element traps the focus, closes on Escape and gives the focus back.

import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button.tsx";
import { Toasts } from "./Messages.tsx";

interface DialogProps {
  title: string;
  onClose(): void;
  /** Disables the Close button. Escape still works. */
  waiting?: boolean;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, waiting, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  // The `close` event of an unmounted dialog comes late. Passing it on would shut whichever dialog has opened since.
  const closed = () => dialog.current && onClose();

  return (
    <dialog ref={dialog} class="dialog" aria-label={title} onClose={closed}>
      <div class="stack">
        <h2>{title}</h2>
        {children}
      </div>
      <Button kind="quiet" icon="close" class="dialog-close" aria-label="Close" disabled={waiting} onClick={onClose} />
      {/* The page's own are inert behind a modal dialog. */}
      <Toasts />
    </dialog>
  );
}

interface Question {
  title: string;
  text?: ComponentChildren;
  /** Whatever follows the text and is more than a paragraph. */
  details?: ComponentChildren;
  /** The label of the button that means yes. */
  confirm: string;
  danger?: boolean;
}

/** Asks before something that cannot be undone. */
export function ask({ title, text, details, confirm, danger }: Question): Promise<boolean> {
  const host = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const answer = (yes: boolean) => () => {
      resolve(yes);
      render(null, host);
      host.remove();
    };
    render(
      <Dialog title={title} onClose={answer(false)}>
        {text && <p>{text}</p>}
        {details}
        {/* The second half of a double tap on whatever opened the question is no answer to it. */}
        <div class="row" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
          <Button onClick={answer(false)}>Cancel</Button>
          <Button kind={danger ? "danger" : "primary"} onClick={answer(true)}>
            {confirm}
          </Button>
        </div>
      </Dialog>,
      host,
    );
  });
}
