// A picture is shrunk as it comes in, so that a whole box of them fits in a pack.
const SIDE = 480;

export const isPicture = (name: string) => /\.(png|jpe?g|webp|gif|bmp|avif|heic)$/i.test(name);

export function base64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error("That file cannot be read."));
    reader.readAsDataURL(blob);
  });
}

/** A small JPEG, in base64. Drawing it afresh also drops any note of where a photo was taken. */
export async function shrink(file: File): Promise<string> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`This browser cannot read ${file.name} as a picture. Save it as a PNG, JPEG or WebP.`);
  });
  const scale = Math.min(SIDE / Math.max(image.width, image.height), 1);
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  return canvas.toDataURL("image/jpeg", 0.82).split(",")[1] as string;
}

const addresses = new Map<string, string>();

export function addressOf(contents: string): string {
  if (!addresses.has(contents)) {
    const bytes = Uint8Array.from(atob(contents), (letter) => letter.charCodeAt(0));
    addresses.set(contents, URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" })));
  }
  return addresses.get(contents) as string;
}
