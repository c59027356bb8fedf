// The hooks that pages use.

export { useCountdown, useNow } from "./clock.ts";
export { type LiveRoom, useBoard, useRoom } from "./feeds.ts";
export { usePlayer, useStore } from "./store.ts";
export { type Loaded, messageOf, useLoad, useTask } from "./task.ts";
export { useTitle } from "./title.ts";
