import { useEffect, useState } from "preact/hooks";

const WIDE = matchMedia("(width >= 1200px)");

/** Whether there is room for the side panel. */
export function useWide(): boolean {
  const [wide, setWide] = useState(WIDE.matches);
  useEffect(() => {
    const update = () => setWide(WIDE.matches);
    WIDE.addEventListener("change", update);
    return () => WIDE.removeEventListener("change", update);
  }, []);
  return wide;
}
