export { mapSheet } from "./map-sheet.ts";
export { puzzleSheet } from "./puzzle-sheet.ts";
export { TooLargeToPrint } from "./sheet.ts";
