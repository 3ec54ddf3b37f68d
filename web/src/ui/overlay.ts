// Helpers for positioning an overlay over an element.

/** The edge of its scroll container that an element's centre has passed, if it is out of sight. */
export function hiddenBeyondEdge(element: Element): { side: "top" | "bottom"; y: number } | undefined {
  const { y, height } = element.getBoundingClientRect();
  for (let frame = element.parentElement; frame; frame = frame.parentElement) {
    if (getComputedStyle(frame).overflowY !== "auto") continue;
    const { top, bottom } = frame.getBoundingClientRect();
    if (y + height / 2 < top) return { side: "top", y: top };
    if (y + height / 2 > bottom) return { side: "bottom", y: bottom };
  }
  return undefined;
}

export function positionOver(overlay: HTMLElement, { x, y, width, height }: DOMRect): void {
  Object.assign(overlay.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/** The visible, interactive elements that match, in the order of `selectors`. */
export const visibleElements = (...selectors: string[]) =>
  selectors
    .flatMap((selector) => [...document.querySelectorAll<HTMLElement>(selector)])
    .filter(
      (each) => each.getClientRects().length && !each.closest("[inert], details:not([open]) > :not(summary)"),
    );
