import { useMemo } from "preact/hooks";
import type { PackKit } from "../../api/schema.ts";
import { useLoaded } from "../../api/useLoaded.ts";
import { cardPaths, type Editor, EditorContext, nameOf, withChange } from "../../features/editor/editor.ts";
import { faultMessage } from "../../features/editor/wording.ts";
import { pictureUrl } from "../../features/packs/pictures.ts";
import { asText, isData, type Path, shapeOf, startsWith, valueAt } from "../../features/packs/shape.ts";
import { CardProvider } from "../../features/reference/CardProvider.tsx";
import { loadGame } from "../../games/registry.ts";
import type { GameModule, Workshop } from "../../games/types.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { ErrorMessage } from "../../ui/ErrorMessage.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { CardEditor } from "./CardEditor.tsx";
import { Gallery } from "./Gallery.tsx";
import { PackPanel } from "./PackPanel.tsx";
import { loadKit, type OpenDraft, useDraft, useDraftCheck } from "./useDraft.ts";

interface Props {
  id: string;
  /** A tab's name, or the place of a card. */
  route: string[];
}

async function loadEditor(name: string) {
  const [game, kit] = await Promise.all([loadGame(name), loadKit(name)]);
  const { workshop } = await game.loadWorkshop();
  return { game, kit, workshop };
}

export function PackEditor({ id, route }: Props) {
  const stored = useDraft(id);
  const { openDraft, problem } = stored;
  const name = openDraft ? String(openDraft.draft.game) : undefined;
  const [loaded, error] = useLoaded(name, () => loadEditor(name ?? ""));
  if (openDraft && loaded) return <LoadedEditor {...{ id, route, stored, openDraft }} {...loaded} />;
  return (
    <Notice title={openDraft === null ? "That pack is not in your profile" : "Opening the pack…"}>
      <p role="status">{problem || error}</p>
      <a href="/packs">My packs</a>
    </Notice>
  );
}

interface LoadedEditorProps extends Props {
  stored: ReturnType<typeof useDraft>;
  openDraft: OpenDraft;
  game: GameModule;
  kit: PackKit;
  workshop: Workshop;
}

function LoadedEditor({ id, route, stored, openDraft, game, kit, workshop }: LoadedEditorProps) {
  const { draft, pictures } = openDraft;
  const name = String(draft.game);
  const shape = useMemo(() => shapeOf(kit.schema), [kit]);
  const checked = useDraftCheck(openDraft);
  const ownPictureUrl = (picture: string) =>
    Object.hasOwn(pictures, picture) ? pictureUrl(pictures[picture] ?? "") : undefined;

  // Find each card by its path in the last rendered draft, so that it stays visible while its name is typed.
  const [catalogue, ids] = useMemo(() => {
    const cards: Record<string, { id: string; name: string; picture: string }> = {
      ...checked.catalogue?.cards,
    };
    const byName = new Map(Object.values(cards).map((card) => [card.name, card]));
    const ids = new Map<string, string>();
    for (const face of cardPaths(checked.renderedDraft, shape)) {
      const card = byName.get(nameOf(valueAt(checked.renderedDraft, face)));
      if (!card) continue;
      ids.set(String(face), card.id);
      cards[card.id] = {
        ...card,
        picture: ownPictureUrl(asText(valueAt(checked.renderedDraft, [...face, "picture"]))) ?? card.picture,
      };
    }
    return [{ ...checked.catalogue, cards }, ids];
  }, [checked.catalogue]);

  // A glossary quotes the pack's numbers, and there are none until a draft has been drawn.
  const editorGame = checked.catalogue ? game : { ...game, glossary: () => [] };

  const editor: Editor = {
    id,
    game,
    workshop,
    wording: workshop.wording,
    shape,
    standard: draft.format === 1 ? kit.first_edition : kit.standard,
    draft,
    pictures,
    faults: checked.faults.map(({ place, message }) => ({
      place,
      message: faultMessage(workshop.wording, message),
    })),
    cardIdAt: (path) =>
      checked.faults.some((fault) => startsWith(fault.place, path.slice(0, 2)))
        ? undefined
        : ids.get(String(path)),
    pictureUrl: (picture) => ownPictureUrl(picture) ?? `/art/${name}/${encodeURIComponent(picture)}.svg`,
    replace: stored.replace,
    set: (path, value) => stored.replace(withChange(draft, path, value)),
  };
  const path: Path = route.map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  const isCard =
    path.length > 0 &&
    path.length < 3 &&
    isData(valueAt(draft, path)) &&
    Object.hasOwn(shape.fields, path[0] ?? "");
  const errorMessage = stored.problem || checked.error;
  return (
    <EditorContext.Provider value={editor}>
      <CardProvider game={editorGame} catalogue={catalogue}>
        <main class="packs page" data-game={name} aria-busy={checked.draft !== draft && !checked.error}>
          <header class="row">
            <a class="logo" href="/">
              Capetable
            </a>
            <h1>Card editor</h1>
            <ButtonLink href="/packs">My packs</ButtonLink>
            <Button data-repeats disabled={!stored.undo} onClick={stored.undo}>
              Undo
            </Button>
          </header>
          <ErrorMessage banner text={errorMessage} />
          {isCard ? (
            <CardEditor key={String(path)} path={path} />
          ) : (
            <>
              <PackPanel latest={kit.standard} />
              {checked.draft && <Gallery tab={route[0]} />}
            </>
          )}
        </main>
      </CardProvider>
    </EditorContext.Provider>
  );
}
