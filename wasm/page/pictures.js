// Pictures, encoded and decoded by the browser, which keeps Go's codecs out of
// the download.

import { offerDownload } from "./files.js";

// Resolves to an ImageData.
export async function decodePicture(file, orientation) {
  const bitmap = await decodeAsStored(file, orientation);
  const context = upright(bitmap, orientation);
  bitmap.close();
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

// Browsers obey EXIF data in some formats and not in others, so they are given zeros in its place.
function decodeAsStored(file, { exifStart, exifEnd }) {
  return createImageBitmap(new Blob([file.slice(0, exifStart), new Uint8Array(exifEnd - exifStart), file.slice(exifEnd)]));
}

// Returns a context that holds a picture, turned about its middle.
function upright(source, { matrix }) {
  const [width, height] = matrix[0] === 0 ? [source.height, source.width] : [source.width, source.height];
  const context = newContext(width, height);
  context.setTransform(...matrix, width / 2, height / 2);
  context.drawImage(source, -source.width / 2, -source.height / 2);
  return context;
}

// Resolves to the bytes of a small picture, of a photo's middle square or of all of it.
export async function shrinkPhoto(file, orientation, maxSide, isSquare, quality) {
  const bitmap = await decodeAsStored(file, orientation);
  const middle = Math.min(bitmap.width, bitmap.height);
  let source = bitmap, [width, height] = isSquare ? [middle, middle] : [bitmap.width, bitmap.height], context;
  do { // by halves, since some browsers skip pixels in a larger step
    const scale = Math.min(1, Math.max(maxSide / Math.max(width, height), 0.5));
    const next = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
    context = newContext(...next);
    context.drawImage(source, (source.width - width) >> 1, (source.height - height) >> 1, width, height, 0, 0, ...next);
    [source, width, height] = [context.canvas, ...next];
  } while (Math.max(width, height) > maxSide);
  bitmap.close();
  context = upright(source, orientation);
  const opaque = context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.every((value, i) => i % 4 < 3 || value === 255);
  const blob = await new Promise((resolve) => context.canvas.toBlob(resolve, opaque ? "image/jpeg" : "image/png", quality / 100));
  return new Uint8Array(await blob.arrayBuffer());
}

// Resolves to null if the player closes the share sheet.
export async function savePicture(title, name, pixels, stride, width, height) {
  const context = withPixels(pixels, stride, width, height);
  const blob = await new Promise((resolve) => context.canvas.toBlob(resolve, "image/png"));
  if (!blob) throw new Error("the browser could not make the picture");
  const files = [new File([blob], name, { type: blob.type })];
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files })) {
    try {
      return await navigator.share({ title, files });
    } catch (error) {
      if (error.name === "AbortError") return null;
    }
  }
  return offerDownload(files[0]);
}

export function newContext(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true });
}

// Returns a context that holds a picture of Go's. Go's colours are multiplied by their alpha,
// and a canvas's are not.
function withPixels(pixels, stride, width, height) {
  const image = new ImageData(width, height);
  const { data } = image;
  for (let y = 0; y < height; y++) {
    data.set(pixels.subarray(y * stride, y * stride + 4 * width), 4 * width * y);
  }
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3];
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = i; channel < i + 3; channel++) data[channel] *= 255 / alpha;
  }
  const context = newContext(width, height);
  context.putImageData(image, 0, 0);
  return context;
}
