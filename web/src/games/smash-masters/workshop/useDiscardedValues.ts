import { readSetting, writeSetting } from "../../../api/settings.ts";
import { stableId, useEditor } from "../../../features/editor/editor.ts";
import { type Data, type Path, valueAt } from "../../../features/packs/shape.ts";

/** Remembers a field's value under each option of a menu, so that choosing the option again restores it. */
export function useDiscardedValues(path: Path) {
  const { id, draft } = useEditor();
  const all = () => readSetting<Data>(`set-aside.${id}`) ?? {};
  const keyOf = (choice: unknown) =>
    [stableId(valueAt(draft, path.slice(0, 2))), ...path.slice(2), choice].join("/");
  return {
    get: (choice: unknown) => all()[keyOf(choice)],
    put: (choice: unknown, value: unknown) =>
      writeSetting(`set-aside.${id}`, { ...all(), [keyOf(choice)]: value }),
  };
}
