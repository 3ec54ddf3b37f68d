import { useRef, useState } from "preact/hooks";
import { cardPaths, nameOf, normalizeName, useEditor, withChange } from "../../features/editor/editor.ts";
import type { Pictures } from "../../features/packs/packOutbox.ts";
import { newId, usedPictures } from "../../features/packs/packStore.ts";
import { asJpeg, blobOf, shrink } from "../../features/packs/pictures.ts";
import { asText, type Path, valueAt } from "../../features/packs/shape.ts";
import { Button } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { useAttempt } from "../../ui/useAttempt.tsx";
import { Cropper } from "./Cropper.tsx";
import { type Crop, cropped, defaultCrop } from "./crop.ts";

// The whole photo stays in the profile at this size, so that it can be cropped again.
const PHOTO_SIDE = 1200;

interface CroppedPhoto {
  photo: ImageBitmap;
  /** The photo's name among the pictures. */
  source: string;
  crop: Crop;
}

export function PictureField({ path }: { path: Path }) {
  const editor = useEditor();
  const { draft, pictures, pictureUrl, set } = editor;
  // Shrinking takes a moment, in which more may be typed.
  const latest = useRef(editor);
  latest.current = editor;

  const [browsing, setBrowsing] = useState(false);
  const { attempt, busy, problem } = useAttempt();
  const picture = asText(valueAt(draft, path));

  const [cropping, setCropping] = useState<CroppedPhoto>();

  // Each crop is a picture with a new name, so that Undo can bring the last one back.
  const applyCrop = ({ photo, source, crop }: CroppedPhoto, more: Pictures = {}) => {
    const { draft, pictures, replace } = latest.current;
    const stem = normalizeName(nameOf(valueAt(draft, path.slice(0, -1)))).replace(/[^a-z0-9]/g, "");
    const name = `${stem.slice(0, 40) || "card"}-${newId()}.jpg`;
    const added = {
      [name]: asJpeg(cropped(photo, crop)),
      [`crop:${name}`]: JSON.stringify({ source, crop }),
    };
    replace(withChange(draft, path, name), { ...pictures, ...more, ...added });
  };
  const importPhoto = async (file: File) => {
    const [source, contents] = [`photo:${newId()}`, await shrink(file, PHOTO_SIDE)];
    const photo = await createImageBitmap(blobOf(contents));
    applyCrop({ photo, source, crop: defaultCrop(photo) }, { [source]: contents });
  };
  const startCropping = async () => {
    const { source = picture, crop } = JSON.parse(
      pictures[`crop:${picture}`] ?? "{}",
    ) as Partial<CroppedPhoto>;
    const photo = await createImageBitmap(blobOf(pictures[source] ?? ""));
    setCropping({ photo, source, crop: crop ?? defaultCrop(photo) });
  };
  return (
    <div class="row picture-field">
      {picture && <img class="framed" src={pictureUrl(picture)} alt="The card’s own" />}
      <FileButton accept="image/*" disabled={busy} onFiles={([file]) => attempt(importPhoto(file))}>
        Upload a picture
      </FileButton>
      {Object.hasOwn(pictures, picture) && <Button onClick={() => attempt(startCropping())}>Crop</Button>}
      <Button onClick={() => setBrowsing(true)}>Pick a drawing</Button>
      {picture && <Button onClick={() => set(path, undefined)}>None</Button>}

      {problem}
      {cropping && (
        <Cropper
          photo={cropping.photo}
          initialCrop={cropping.crop}
          onClose={(crop) => {
            if (crop !== cropping.crop || cropping.source === picture) applyCrop({ ...cropping, crop });
            setCropping(undefined);
          }}
        />
      )}
      {browsing && <Drawings onPick={(name) => set(path, name)} onClose={() => setBrowsing(false)} />}
    </div>
  );
}

function Drawings({ onPick, onClose }: { onPick: (name: string) => void; onClose: () => void }) {
  const { draft, standard, shape, pictures, pictureUrl } = useEditor();
  const [search, setSearch] = useState("");
  const standardPictures = cardPaths(standard, shape).map((entryPath) =>
    asText(valueAt(standard, [...entryPath, "picture"])),
  );
  const names = [...new Set([...Object.keys(usedPictures(draft, pictures)), ...standardPictures])];
  const found = names.filter((name) => name && normalizeName(name).includes(normalizeName(search)));
  return (
    <Sheet title="Drawings" onClose={onClose}>
      <label class="field">
        <b>Search</b>
        <input type="search" value={search} onInput={(event) => setSearch(event.currentTarget.value)} />
      </label>
      <div class="drawings">
        {found.map((name) => (
          <button
            key={name}
            type="button"
            onClick={(event) => {
              onPick(name);
              event.currentTarget.closest("dialog")?.close();
            }}
          >
            <img class="framed" src={pictureUrl(name)} alt={name.replaceAll("-", " ")} loading="lazy" />
          </button>
        ))}
      </div>
      {!found.length && <p>No drawing has that in its name.</p>}
    </Sheet>
  );
}
