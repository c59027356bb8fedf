// For a page that embeds rooms: keeps each of this server's frames as tall as its contents.
(() => {
  const { origin } = new URL(document.currentScript.src);
  const frames = () => [...document.querySelectorAll("iframe")].filter((frame) => frame.src.startsWith(`${origin}/`));

  addEventListener("message", ({ data, source }) => {
    if (data?.type !== "parlour:height" || !Number.isFinite(data.height)) return;
    const frame = frames().find(({ contentWindow }) => contentWindow === source);
    if (frame) Object.assign(frame.style, { boxSizing: "content-box", height: `${data.height}px` });
  });

  // A frame may have spoken before this script arrived.
  for (const frame of frames()) frame.contentWindow?.postMessage({ type: "parlour:measure" }, "*");
})();
