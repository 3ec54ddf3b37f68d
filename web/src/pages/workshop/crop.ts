// Which part of a photo a card shows.
import { blankCanvas, MAX_SIDE } from "../../features/packs/pictures.ts";

export const WIDTH = MAX_SIDE;
export const HEIGHT = (MAX_SIDE * 3) / 4;
export const MAX_ZOOM = 5;
// How much of a tall photo's height shows at first, from its top. Filling the card's width would cut a head.
const TALL_PHOTO_SHARE = 0.8;

/** `x` and `y` run from 0, the left and the top, to 1. At a `zoom` of 1 the whole photo shows. */
export interface Crop {
  x: number;
  y: number;
  zoom: number;
}

const scales = ({ width, height }: ImageBitmap) => [WIDTH / width, HEIGHT / height];

export function defaultCrop(photo: ImageBitmap): Crop {
  const filling = Math.max(...scales(photo)) / Math.min(...scales(photo));
  const isTall = photo.height / photo.width > HEIGHT / WIDTH;
  return { x: 0.5, y: isTall ? 0 : 0.5, zoom: Math.min(filling, isTall ? 1 / TALL_PHOTO_SHARE : MAX_ZOOM) };
}

/** The photo's size on the card. */
export function sizeOf(photo: ImageBitmap, { zoom }: Crop): [width: number, height: number] {
  const scale = Math.min(...scales(photo)) * zoom;
  return [photo.width * scale, photo.height * scale];
}

export function cropped(photo: ImageBitmap, crop: Crop): HTMLCanvasElement {
  const context = blankCanvas(WIDTH, HEIGHT);
  // Whatever the photo does not cover is a blur of its colours.
  const blur = blankCanvas(4, 3);
  blur.drawImage(photo, 0, 0, 4, 3);
  context.drawImage(blur.canvas, 0, 0, WIDTH, HEIGHT);
  const [width, height] = sizeOf(photo, crop);
  context.drawImage(photo, (WIDTH - width) * crop.x, (HEIGHT - height) * crop.y, width, height);
  return context.canvas;
}
