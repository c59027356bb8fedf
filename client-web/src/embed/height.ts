// Tells the page that frames an embed how tall the embed is. `embed.js` is the other end.

/** A ref for the embed's outermost element. */
export function reportHeight(element: HTMLElement | null): (() => void) | undefined {
  if (!element) return;
  // A height is no secret, and any site may embed a room.
  const report = () =>
    parent.postMessage({ type: "parlour:height", height: Math.ceil(element.getBoundingClientRect().height) }, "*");
  const answer = (event: MessageEvent) => event.data?.type === "parlour:measure" && report();
  const observer = new ResizeObserver(report);
  observer.observe(element);
  addEventListener("message", answer);
  return () => {
    observer.disconnect();
    removeEventListener("message", answer);
  };
}
