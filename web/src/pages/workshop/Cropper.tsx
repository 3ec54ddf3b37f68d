import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Sheet } from "../../ui/Sheet.tsx";
import { type Crop, cropped, HEIGHT, MOST_ZOOM, sizeOf, WIDTH } from "./crop.ts";

interface Props {
  photo: ImageBitmap;
  first: Crop;
  onClose: (crop: Crop) => void;
}

/** The photo is dragged, or moved by the sliders. */
export function Cropper({ photo, first, onClose }: Props) {
  const [crop, setCrop] = useState(first);
  const canvas = useRef<HTMLCanvasElement>(null);
  const grip = useRef<{ crop: Crop; left: number; top: number } | undefined>(undefined);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.drawImage(cropped(photo, crop), 0, 0), [crop]);

  const drag = ({ clientX, clientY, pointerId, isPrimary }: PointerEvent) => {
    const start = grip.current;
    if (!start || !isPrimary || !canvas.current?.hasPointerCapture(pointerId)) return;
    const scale = WIDTH / canvas.current.clientWidth;
    const [width, height] = sizeOf(photo, crop);
    const moved = (from: number, by: number, room: number) =>
      Math.abs(room) < 1 ? from : Math.min(Math.max(from + (by * scale) / room, 0), 1);
    setCrop({
      ...crop,
      x: moved(start.crop.x, clientX - start.left, WIDTH - width),
      y: moved(start.crop.y, clientY - start.top, HEIGHT - height),
    });
  };
  const slider = (key: keyof Crop, label: string, min: number, max: number) => (
    <label>
      <b>{label}</b>
      <input
        type="range"
        {...{ min, max }}
        step={(max - min) / 80}
        value={crop[key]}
        onInput={({ currentTarget }) => setCrop({ ...crop, [key]: currentTarget.valueAsNumber })}
      />
    </label>
  );
  return (
    <Sheet title="Crop the picture" class="cropper" onClose={() => onClose(crop)}>
      <canvas
        ref={canvas}
        width={WIDTH}
        height={HEIGHT}
        role="img"
        aria-label="The part of the picture that the card shows"
        onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
          currentTarget.setPointerCapture(pointerId);
          grip.current = { crop, left: clientX, top: clientY };
        }}
        onPointerMove={drag}
      />
      <p class="hint">Drag the picture, or use the sliders. It is saved when you close this.</p>
      {slider("zoom", "Zoom", 1, MOST_ZOOM)}
      {slider("x", "Across", 0, 1)}
      {slider("y", "Down", 0, 1)}
    </Sheet>
  );
}
