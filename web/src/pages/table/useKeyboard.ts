import { useEffect, useRef } from "preact/hooks";
import { visibleElements } from "../../ui/overlay.ts";
import { useListener } from "../../ui/useListener.ts";

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

const visibleControls = (selector: string) => visibleElements(`main ${selector}`);

/** Keeps a keyboard player's focus among the choices, and lets the left and right arrows go round them. */
export function useKeyboard(path: string[]): void {
  const byKeyboard = useRef(false);
  const picked = useRef(0);

  useListener(window, "pointerdown", () => {
    byKeyboard.current = false;
  });
  useListener(window, "keydown", (event: KeyboardEvent) => {
    byKeyboard.current = true;
    const step = STEPS[event.key];
    const inField = (event.target as Element).closest("input, select, textarea, dialog");
    if (!step || inField || event.altKey || event.metaKey || event.ctrlKey) return;
    const choices = visibleControls("[data-move]");
    const at = choices.indexOf(document.activeElement as HTMLElement);
    choices.at(at < 0 ? Math.min(step, 0) : (at + step) % choices.length)?.focus();
    event.preventDefault();
  });

  // A button that was used goes away, which would send the focus back to the top of the page.
  useEffect(() => {
    const advanced = path.length > picked.current;
    picked.current = path.length;
    const focused = document.activeElement;
    const lost = focused === document.body || focused?.closest("[inert]");
    if (!byKeyboard.current || !(lost || advanced)) return;
    (
      visibleControls(".lit")[0] ??
      visibleControls("[data-move]")[0] ??
      visibleControls(".next-actions .button")[0]
    )?.focus();
  });
}
