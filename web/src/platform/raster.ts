/** SVG as a file, and as pixels. */

/** Twice the picture's own size is sharp on a phone's screen and on a slide. */
const SCALE = 2;

export function svgFile(svg: string): Blob {
  return new Blob([svg], { type: "image/svg+xml" });
}

export async function pngFile(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svgFile(svg)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [width, height] = [image.width * SCALE, image.height * SCALE];
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}
