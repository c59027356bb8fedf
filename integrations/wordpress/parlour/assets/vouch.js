// Asks WordPress to vouch for whoever is logged in, and hands the token to each Parlour frame on the page.
(() => {
  const tokens = new Map();
  const ask = async (url) => (await (await fetch(url, { cache: "no-store" })).json()).vouch;

  const vouch = async (frame) => {
    const url = frame.dataset.parlourVouch;
    if (!tokens.has(url)) tokens.set(url, ask(url));
    const token = await tokens.get(url);
    if (!token) return;
    // A fragment reaches no server's log, and a new frame adds no step to the Back button.
    const vouched = frame.cloneNode();
    vouched.src = `${frame.src}#vouch=${token}`;
    frame.replaceWith(vouched);
  };

  for (const frame of document.querySelectorAll("iframe[data-parlour-vouch]")) {
    vouch(frame).catch((error) => console.warn("Parlour: WordPress could not vouch for you.", error));
  }
})();
