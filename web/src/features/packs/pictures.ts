// Shrinks imported pictures, so that a pack has room for one on every card.
export const MAX_SIDE = 480;

export const isPicture = (name: string) => /\.(png|jpe?g|webp|gif|bmp|avif|heic)$/i.test(name);

export function base64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error("That file cannot be read."));
    reader.readAsDataURL(blob);
  });
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  return context;
}

export const asJpeg = (canvas: HTMLCanvasElement) =>
  canvas.toDataURL("image/jpeg", 0.82).split(",")[1] as string;

/** Returns a small JPEG in base64. Redrawing a photo also removes its location data. */
export async function shrink(file: File, side = MAX_SIDE): Promise<string> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`This browser cannot read ${file.name} as a picture. Save it as a PNG, JPEG or WebP.`);
  });
  const scale = Math.min(side / Math.max(image.width, image.height), 1);
  const context = blankCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  image.close();
  return asJpeg(context.canvas);
}

export const blobOf = (contents: string) =>
  new Blob([Uint8Array.from(atob(contents), (letter) => letter.charCodeAt(0))], { type: "image/jpeg" });

const objectUrls = new Map<string, string>();

export function pictureUrl(contents: string): string {
  if (!objectUrls.has(contents)) objectUrls.set(contents, URL.createObjectURL(blobOf(contents)));
  return objectUrls.get(contents) as string;
}
