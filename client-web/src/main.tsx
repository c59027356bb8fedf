// Starts the app.

import "./design/index.css";
import { render } from "preact";
import { loadSite } from "./session/site.ts";
import { App } from "./shell/App.tsx";
import { startRouter } from "./shell/router.ts";

startRouter();
loadSite().catch(() => {}); // The last known settings, or the defaults, will do.
render(<App />, document.getElementById("app") ?? document.body);
