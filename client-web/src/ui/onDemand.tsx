// A component whose script loads when it is first shown, which keeps a room's first visit small.

import type { FunctionComponent } from "preact";
import { useLoad } from "../hooks/task.ts";
import { Await } from "./States.tsx";

export function onDemand<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  return function OnDemand(props: Props) {
    // A script that failed to load stays failed until the page is reloaded.
    const loaded = { ...useLoad(load, []), reload: () => location.reload() };
    return <Await loaded={loaded}>{(Loaded) => <Loaded {...props} />}</Await>;
  };
}
