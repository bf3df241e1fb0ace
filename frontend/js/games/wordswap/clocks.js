export const CLOCKS = { live: "Timed", turn: "No timer" };
