import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { useListener } from "../../ui/useListener.ts";

const PREVIEW_EVENT = "capetable-preview";

/** Shows a card in the side panel. This is an event, so that a hover does not redraw the board. */
export const previewCard = (card: string) => dispatchEvent(new CustomEvent(PREVIEW_EVENT, { detail: card }));

/** Shows the card under the mouse or, before any hover, the `fallback`. */
export function SidePreview({
  Card,
  fallback,
}: {
  Card: ComponentType<{ card: string }>;
  fallback?: string;
}) {
  const [previewed, setPreviewed] = useState<string>();
  useListener(window, PREVIEW_EVENT, ({ detail }: CustomEvent<string>) => setPreviewed(detail));
  const card = previewed ?? fallback;
  return (
    <div class="side-preview">
      {!previewed && <p class="tip">Hover over any card to read it here.</p>}
      {card && <Card card={card} />}
    </div>
  );
}
