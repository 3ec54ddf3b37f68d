import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LookingContext } from "../components/context.ts";
import type { GameModule } from "../games/index.ts";

interface Props {
  game: GameModule;
  catalogue: unknown;
  onGlance?: (card: string) => void;
  children: ComponentChildren;
}

/** Lets everything inside draw a game's cards and open their details. */
export function Looker({ game, catalogue, onGlance, children }: Props) {
  const [opened, open] = useState<string>();
  const looking = useMemo(() => ({ open, glance: (card: string) => onGlance?.(card) }), [onGlance]);
  return (
    <game.Cards catalogue={catalogue}>
      <LookingContext.Provider value={looking}>
        {children}
        {opened && <game.Detail card={opened} onClose={() => open(undefined)} />}
      </LookingContext.Provider>
    </game.Cards>
  );
}
