// The hooks that pages use.

export { useCountdown, useNow } from "./clock.ts";
export { type LiveRoom, useBoard, useRoom } from "./live.ts";
export { type Loaded, useLoad } from "./load.ts";
export { usePlayer, useStore } from "./store.ts";
export { messageOf, useTask } from "./task.ts";
export { useTitle } from "./title.ts";
