import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Table } from "../../api/schema.ts";
import type { GameModule } from "../../games/types.ts";
import { CardViewerContext, CatalogueContext } from "../board/context.ts";
import { GlossaryContext, glossaryOf } from "./glossary.ts";
import { Reference } from "./Reference.tsx";
import { TermTooltip } from "./TermTooltip.tsx";

interface Props {
  game: GameModule;
  catalogue: unknown;
  /** The table whose modes the rules should describe, if there is one. */
  table?: Table;
  children: ComponentChildren;
}

/** Provides a game's catalogue and glossary to its children, and shows card details and the rules on request. */
export function CardProvider({ game, catalogue: baseCatalogue, table, children }: Props) {
  const catalogue = useMemo(
    () => (table && game.catalogueFor?.(baseCatalogue, table)) ?? baseCatalogue,
    [game, baseCatalogue, JSON.stringify(table?.options), table?.players.length],
  );
  const [openCard, setOpenCard] = useState<string>();
  const [rulesOpen, setRulesOpen] = useState(false);
  const cardViewer = useMemo(() => ({ open: setOpenCard, rules: () => setRulesOpen(true) }), []);
  const glossary = useMemo(() => {
    const { cards } = catalogue as { cards: Record<string, { name: string }> };
    return glossaryOf(
      game.glossary(catalogue),
      Object.values(cards).map(({ name }) => name),
    );
  }, [game, catalogue]);
  return (
    <CatalogueContext.Provider value={catalogue}>
      <CardViewerContext.Provider value={cardViewer}>
        <GlossaryContext.Provider value={glossary}>
          {children}
          {rulesOpen && <Reference game={game} catalogue={catalogue} onClose={() => setRulesOpen(false)} />}
          {openCard && <game.Detail card={openCard} onClose={() => setOpenCard(undefined)} />}
          <TermTooltip />
        </GlossaryContext.Provider>
      </CardViewerContext.Provider>
    </CatalogueContext.Provider>
  );
}
