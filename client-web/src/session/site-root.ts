// The address of the home page, which may be under a sub-path. Scripts are served from its `assets/` folder.

export const siteRoot = new URL("..", String(import.meta.url)).href;

/** Whether an address works only on the computer that runs the server. */
export function isLoopback(url: string): boolean {
  return /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(new URL(url).hostname);
}

/** A link for other people. Opened on the server's own computer, it uses `--public-url`, which previews carry. */
export function publicLink(path: string): string {
  const preview = document.querySelector<HTMLMetaElement>('meta[property="og:image"]')?.content;
  return new URL(path, isLoopback(siteRoot) && preview && !isLoopback(preview) ? preview : siteRoot).href;
}
