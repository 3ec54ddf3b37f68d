import { recall, remember } from "../../../api/storage.ts";
import { stableId, useEditing } from "../../../features/editor/editing.ts";
import { at, type Data, type Path } from "../../../features/packs/shape.ts";

interface SetAside {
  get: (choice: unknown) => unknown;
  put: (choice: unknown, value: unknown) => void;
}

/** What was written at a place of a card under each choice of a menu, so that choosing it again brings it back. */
export function useSetAside(path: Path): SetAside {
  const { id, draft } = useEditing();
  const all = () => recall<Data>(`set-aside.${id}`) ?? {};
  const keyOf = (choice: unknown) =>
    [stableId(at(draft, path.slice(0, 2))), ...path.slice(2), choice].join("/");
  return {
    get: (choice) => all()[keyOf(choice)],
    put: (choice, value) => remember(`set-aside.${id}`, { ...all(), [keyOf(choice)]: value }),
  };
}
