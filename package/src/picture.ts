// The public face of `ringdoku/picture`. Everything exported here stays compatible.

import * as wasm from "../wasm/picture/binding.js";
import type { Point, Reading, Refusal, RefusalCode, Warning } from "../wasm/picture/records.js";
import { compileEmbedded, untilItWorks } from "./compile.js";

export type { Point, Reading, Warning };

/** Rows of red, green, blue and alpha bytes. An `ImageData` is one. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray | Uint8Array;
}

/** Why a picture gave no puzzle. */
export class PictureError extends Error {
  override readonly name = "PictureError";
  /** The kind of fault, such as `no-grid`. Unlike the wording, it never changes. */
  readonly code: RefusalCode;

  constructor(message: string, code: RefusalCode) {
    super(message);
    this.code = code;
  }
}

const load = untilItWorks(async () => {
  const module = await compileEmbedded(import("../wasm/picture/base64.js"));
  await wasm.default({ module_or_path: module });
});

/**
 * Reads the sudoku in a photo or a screenshot. The first call loads the reader.
 * @param options `corners` are the grid's four, in any order, for when it is not found.
 * @throws {PictureError} If the picture gives no puzzle.
 */
export async function readPicture(
  image: Pixels,
  options: { corners?: readonly Point[] } = {},
): Promise<Reading> {
  if (!isPixels(image)) throw new TypeError("ringdoku: readPicture() takes an ImageData");
  const corners = options.corners?.map(({ x, y }) => ({ x, y }));
  await load();
  try {
    return wasm.readPixels(image.width, image.height, image.data, corners);
  } catch (thrown) {
    // A refusal is plain data. Anything else, such as running out of memory, is not the picture's fault.
    if (!Object.hasOwn(thrown as object, "code")) throw thrown;
    const { error, code } = thrown as Refusal;
    throw new PictureError(error, code);
  }
}

function isPixels(image: Partial<Pixels> | undefined): boolean {
  const isLength = (length?: number) => length !== undefined && length >>> 0 === length;
  return isLength(image?.width) && isLength(image?.height) && image?.data?.BYTES_PER_ELEMENT === 1;
}
