import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Table } from "../../api/schema.ts";
import type { GameModule } from "../../games/types.ts";
import { LookingContext } from "../board/context.ts";
import { Explainer } from "./Explainer.tsx";
import { GlossaryContext, glossaryOf } from "./glossary.ts";
import { Reference } from "./Reference.tsx";

interface Props {
  game: GameModule;
  catalogue: unknown;
  /** The table whose modes the rules are told for, if there is one. */
  table?: Table;
  onGlance?: (card: string) => void;
  children: ComponentChildren;
}

/** Lets everything inside draw a game's cards, open their details and the rules, and explain its words. */
export function Looker({ game, catalogue: general, table, onGlance, children }: Props) {
  const catalogue = useMemo(
    () => (table && game.catalogueFor?.(general, table)) ?? general,
    [game, general, JSON.stringify(table?.options), table?.players.length],
  );
  const [opened, open] = useState<string>();
  const [reading, setReading] = useState(false);
  const looking = useMemo(
    () => ({ open, glance: (card: string) => onGlance?.(card), rules: () => setReading(true) }),
    [onGlance],
  );
  const glossary = useMemo(() => {
    const { cards } = catalogue as { cards: Record<string, { name: string }> };
    return glossaryOf(
      game.glossary(catalogue),
      Object.values(cards).map(({ name }) => name),
    );
  }, [game, catalogue]);
  return (
    <game.Cards catalogue={catalogue}>
      <LookingContext.Provider value={looking}>
        <GlossaryContext.Provider value={glossary}>
          {children}
          {reading && <Reference game={game} catalogue={catalogue} onClose={() => setReading(false)} />}
          {opened && <game.Detail card={opened} onClose={() => open(undefined)} />}
          <Explainer />
        </GlossaryContext.Provider>
      </LookingContext.Provider>
    </game.Cards>
  );
}
