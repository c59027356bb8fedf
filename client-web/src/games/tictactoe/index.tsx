// Tic-tac-toe's pages.

import "./tictactoe.css";

export { Embed, Room } from "./Room.tsx";
export { Start } from "./Start.tsx";
