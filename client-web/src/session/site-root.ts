// The address of the home page, which may be under a sub-path. Scripts are served from its `assets/` folder.

export const siteRoot = new URL("..", String(import.meta.url)).href;
