// The colours that every picture is drawn in.

export const INK = "#23233f";
export const NIGHT = "#0e1266";
export const SLATE = "#454a6e";
export const STEEL = "#8d97b8";
export const MIST = "#cfd7ea";
export const WHITE = "#fffaf0";
export const YELLOW = "#ffd23f";
export const GOLD = "#f2a922";
export const CORAL = "#f0694f";
export const PINK = "#ff8fb8";
export const VIOLET = "#8b6cf0";
export const BLUE = "#4a90e8";
export const CYAN = "#6fe3f0";
export const MINT = "#6fe0a8";
export const GREEN = "#2f9e6e";
export const WOOD = "#c98a54";
export const BARK = "#8a5636";

export const RAINBOW = [CORAL, GOLD, YELLOW, MINT, CYAN, VIOLET, PINK];
