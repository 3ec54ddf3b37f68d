import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Listens for events while a component is mounted, always calling the listener of its latest render. */
export function useListener<E extends Event>(
  target: EventTarget,
  types: string | string[],
  listener: (event: E) => unknown,
  options?: AddEventListenerOptions,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const controller = new AbortController();
    for (const type of [types].flat())
      target.addEventListener(type, (event) => latest.current(event as E), {
        ...options,
        signal: controller.signal,
      });
    return () => controller.abort();
  }, []);
}

/** The value that `read` gives, which is read again at each of these events. */
export function useEventValue<T>(target: EventTarget, types: string | string[], read: () => T): T {
  const [value, setValue] = useState(read);
  useListener(target, types, () => setValue(read()));
  return value;
}
