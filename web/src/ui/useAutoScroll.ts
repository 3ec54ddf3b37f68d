import { useLayoutEffect, useRef } from "preact/hooks";

/** Props for a list that follows its newest line, unless the reader has scrolled back. */
export function useAutoScroll(changes: unknown[]) {
  const ref = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    const scroll = () => following.current && ref.current?.scrollTo(0, ref.current.scrollHeight);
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
