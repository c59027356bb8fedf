// Code Clicker is an app of its own, so its addresses in this one lead there.

import { useEffect } from "preact/hooks";
import { absolute } from "../../shell/router.ts";
import { Loading } from "../../ui/index.ts";

function ToTheApp() {
  useEffect(() => location.replace(absolute("clicker/")), []);
  return <Loading page label="Opening Code Clicker…" />;
}

export { ToTheApp as Room, ToTheApp as Start };
