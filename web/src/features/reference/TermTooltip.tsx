import { createPortal } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useListener } from "../../ui/useListener.ts";
import { type Term, useGlossary } from "./glossary.ts";

const MARGIN = 6;

/** Shows the meaning of a tapped word or icon beside it. Taps inside a button or link are left to that control. */
export function TermTooltip() {
  const { terms } = useGlossary();
  const [active, setActive] = useState<{ term: Term; box: DOMRect; sheet: Element | null }>();
  const tooltip = useRef<HTMLDivElement>(null);

  useListener(window, "click", ({ target }) => {
    const touched = (target as Element).closest?.<HTMLElement>("[data-term], button, a, label");
    const term = terms.find(({ key }) => key === touched?.dataset.term);
    setActive((last) =>
      term && touched && term !== last?.term
        ? { term, box: touched.getBoundingClientRect(), sheet: touched.closest("dialog") }
        : undefined,
    );
  });
  useListener(window, ["keydown", "wheel", "touchmove", "resize"], () => setActive(undefined), {
    passive: true,
  });

  useLayoutEffect(() => {
    const element = tooltip.current;
    if (!active || !element) return;
    const { box } = active;
    const { offsetWidth: width, offsetHeight: height } = element;
    const left = Math.min(box.x + (box.width - width) / 2, innerWidth - width - MARGIN);
    const above = box.top - height - MARGIN;
    element.style.left = `${Math.max(left, MARGIN)}px`;
    element.style.top = `${above > 0 ? above : box.bottom + MARGIN}px`;
  }, [active]);

  const explanation = active && (
    <div key={active.term.key} ref={tooltip} class="term-tooltip overlay panel">
      <Definition term={active.term} />
    </div>
  );
  // A tooltip can appear above a modal dialog only if it is rendered inside that dialog.
  return <div role="status">{active?.sheet ? createPortal(explanation, active.sheet) : explanation}</div>;
}

/** The definitions of the glossary terms with these keys. Repeated and unknown keys are skipped. */
export function Definitions({ keys }: { keys: (string | undefined)[] }) {
  const { terms } = useGlossary();
  const found = [...new Set(keys)].flatMap((key) => terms.find((term) => term.key === key) ?? []);
  return found.map((term) => <Definition key={term.key} term={term} />);
}

export function Definition({ term }: { term: Term }) {
  return (
    <p class="term">
      {term.icon} <b>{term.name}.</b> {term.meaning}
    </p>
  );
}
