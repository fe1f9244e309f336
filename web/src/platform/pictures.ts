/** Decoding a picture file, by the browser. */

/** Above a 108-megapixel photo. The reader has the same limit. */
export const MAX_MEGAPIXELS = 120;
/** The reader looks at no more than this, so a larger picture is shrunk as it is decoded. */
const USEFUL_PIXELS = 4_000_000;

/** Loading a picture reads its header. It is decoded only if it is drawn. */
function sizeOf(file: Blob): Promise<[width: number, height: number]> {
  const image = new Image();
  return new Promise<[number, number]>((resolve, reject) => {
    image.onload = () => resolve([image.naturalWidth, image.naturalHeight]);
    image.onerror = reject;
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** Some cameras and chat programs leave this off the end of a JPEG. Decoders pass over a second one. */
const END_OF_JPEG = new Uint8Array([0xff, 0xd9]);

/** The pixels, upright and with any transparency. It rejects if the file is damaged or of an unknown kind. */
export async function pixelsOf(file: Blob): Promise<ImageData | "too-many-pixels"> {
  const [width, height] = await sizeOf(file);
  if (width * height > MAX_MEGAPIXELS * 1e6) return "too-many-pixels";
  const scale = Math.min(1, Math.sqrt(USEFUL_PIXELS / (width * height)));
  const resizeWidth = Math.ceil(width * scale);
  const bitmap = await createImageBitmap(new Blob([file, END_OF_JPEG]), {
    resizeWidth,
    resizeQuality: "medium",
  });
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is no canvas");
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/** A canvas that shows some pixels. */
export function canvasOf(pixels: ImageData): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: pixels.width, height: pixels.height });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}
