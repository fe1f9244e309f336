/** Pictures of puzzles, drawn by the browser under test. */

import type { Page } from "@playwright/test";

/** A tilted grid on grey paper, with any entries in an app's blue. */
export async function drawPicture(
  page: Pick<Page, "evaluate">,
  clues: string,
  entries = "",
  type = "image/png",
  [paper, ink] = ["#e4e0d6", "#222"],
): Promise<Buffer> {
  const address = await page.evaluate(
    ([clues, entries, type, paper, ink]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 800 });
      const pen = canvas.getContext("2d");
      pen.fillStyle = paper;
      pen.fillRect(0, 0, 900, 800);
      pen.setTransform(1, 0.06, -0.05, 1, 190, 110);
      pen.fillStyle = ink;
      for (let line = 0; line <= 9 && clues; line++) {
        const width = line % 3 ? 1.5 : 4;
        pen.fillRect(60 * line - width / 2, 0, width, 540);
        pen.fillRect(0, 60 * line - width / 2, 540, width);
      }
      Object.assign(pen, { font: "40px sans-serif", textAlign: "center" });
      for (const [grid, colour] of [
        [clues, ink],
        [entries, "#1b62e0"],
      ]) {
        pen.fillStyle = colour;
        for (const { 0: digit, index } of grid.matchAll(/\d/g)) {
          pen.fillText(digit, 60 * (index % 9) + 30, 60 * Math.floor(index / 9) + 45);
        }
      }
      return canvas.toDataURL(type);
    },
    [clues, entries, type, paper, ink],
  );
  return Buffer.from(address.split(",")[1], "base64");
}

export async function choosePicture(
  page: Page,
  buffer: Buffer,
  mimeType = "image/png",
): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: /^(Photo|拍照)$/ }).click();
  await (await chooser).setFiles({ name: "photo", mimeType, buffer });
}
