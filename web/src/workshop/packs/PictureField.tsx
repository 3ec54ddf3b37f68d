import { useRef, useState } from "preact/hooks";
import { Sheet } from "../../components/Sheet.tsx";
import { useAttempt } from "../../components/useAttempt.tsx";
import { bare, facesIn, nameOf, useEditing, withChange } from "./editing.ts";
import { inUse, newId } from "./kept.ts";
import { shrink } from "./pictures.ts";
import { asText, at, type Path } from "./shape.ts";

export function PictureField({ path }: { path: Path }) {
  const editing = useEditing();
  const { draft, address, set } = editing;
  // Shrinking takes a moment, in which more may be typed.
  const latest = useRef(editing);
  latest.current = editing;
  const picker = useRef<HTMLInputElement>(null);
  const [browsing, setBrowsing] = useState(false);
  const { attempt, busy, problem } = useAttempt();
  const picture = asText(at(draft, path));

  const bring = async (file: File) => {
    const contents = await shrink(file);
    const { draft, pictures, replace } = latest.current;
    const stem = bare(nameOf(at(draft, path.slice(0, -1)))).replace(/[^a-z0-9]/g, "");
    const name = `${stem.slice(0, 40) || "card"}-${newId()}.jpg`;
    replace(withChange(draft, path, name), { ...pictures, [name]: contents });
  };
  return (
    <div class="row picture-field">
      {picture && <img src={address(picture)} alt="The card’s own" />}
      <button type="button" class="button plain" disabled={busy} onClick={() => picker.current?.click()}>
        Bring your own
      </button>
      <button type="button" class="button plain" onClick={() => setBrowsing(true)}>
        Pick a drawing
      </button>
      {picture && (
        <button type="button" class="button plain" onClick={() => set(path, undefined)}>
          None
        </button>
      )}
      <input
        ref={picker}
        type="file"
        accept="image/*"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) attempt(bring(file));
          input.value = "";
        }}
      />
      {problem}
      {browsing && <Drawings onPick={(name) => set(path, name)} onClose={() => setBrowsing(false)} />}
    </div>
  );
}

function Drawings({ onPick, onClose }: { onPick: (name: string) => void; onClose: () => void }) {
  const { draft, standard, shape, pictures, address } = useEditing();
  const [search, setSearch] = useState("");
  const ours = facesIn(standard, shape).map((place) => asText(at(standard, [...place, "picture"])));
  const names = [...new Set([...Object.keys(inUse(draft, pictures)), ...ours])];
  const found = names.filter((name) => name && bare(name).includes(bare(search)));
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
            <img src={address(name)} alt={name.replaceAll("-", " ")} loading="lazy" />
          </button>
        ))}
      </div>
      {!found.length && <p>No drawing has that in its name.</p>}
    </Sheet>
  );
}
