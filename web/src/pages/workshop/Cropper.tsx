import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Sheet } from "../../ui/Sheet.tsx";
import { type Crop, cropped, HEIGHT, MAX_ZOOM, sizeOf, WIDTH } from "./crop.ts";

interface Props {
  photo: ImageBitmap;
  initialCrop: Crop;
  onClose: (crop: Crop) => void;
}

/** The photo is dragged, or moved by the sliders. */
export function Cropper({ photo, initialCrop, onClose }: Props) {
  const [crop, setCrop] = useState(initialCrop);
  const canvas = useRef<HTMLCanvasElement>(null);
  const dragStart = useRef<{ crop: Crop; left: number; top: number } | undefined>(undefined);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.drawImage(cropped(photo, crop), 0, 0), [crop]);

  const drag = ({ clientX, clientY, pointerId, isPrimary }: PointerEvent) => {
    const start = dragStart.current;
    if (!start || !isPrimary || !canvas.current?.hasPointerCapture(pointerId)) return;
    const scale = WIDTH / canvas.current.clientWidth;
    const [width, height] = sizeOf(photo, crop);
    const moved = (from: number, by: number, slack: number) =>
      Math.abs(slack) < 1 ? from : Math.min(Math.max(from + (by * scale) / slack, 0), 1);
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
          dragStart.current = { crop, left: clientX, top: clientY };
        }}
        onPointerMove={drag}
      />
      <p class="hint">Drag the picture, or use the sliders. It is saved when you close this.</p>
      {slider("zoom", "Zoom", 1, MAX_ZOOM)}
      {slider("x", "Across", 0, 1)}
      {slider("y", "Down", 0, 1)}
    </Sheet>
  );
}
