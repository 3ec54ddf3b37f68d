import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Props for a list that follows its newest line, unless the reader has scrolled back.
 * It never scrolls by itself past the line that the selector `stopAt` finds.
 */
export function useAutoScroll(changes: unknown[], stopAt?: string) {
  const ref = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    const scroll = () => {
      const list = ref.current;
      if (!list || !following.current) return;
      const stop = stopAt && list.querySelector<HTMLElement>(stopAt);
      list.scrollTo(
        0,
        stop ? stop.offsetTop - (list.firstElementChild as HTMLElement).offsetTop : list.scrollHeight,
      );
    };
    scroll();
    // A sheet has no height until it is open, and a window may be resized.
    const observer = new ResizeObserver(scroll);
    observer.observe(ref.current as Element);
    return () => observer.disconnect();
  }, changes);
  const onScroll = () => {
    const { scrollTop, clientHeight, scrollHeight } = ref.current as Element;
    following.current = scrollTop + clientHeight > scrollHeight - 40;
  };
  return { ref, onScroll };
}
