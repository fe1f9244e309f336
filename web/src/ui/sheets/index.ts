/** The part of the page that draws pictures and prints them. */

import { startDrawing } from "../../engine/drawing";
import { boardPicture } from "./board-picture";
import { printBoardByDefault } from "./paper";

export { pngFile, svgFile } from "../../platform/raster";
export { showSheets } from "./dialog";
export { boardPicture };

export async function start(): Promise<void> {
  await startDrawing();
  addEventListener("beforeprint", printBoardByDefault);
}
