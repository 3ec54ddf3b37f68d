import { useState } from "preact/hooks";
import { useListener } from "./useListener.ts";

const WIDE = matchMedia("(width >= 1200px)");

/** Whether there is room for the side panel. */
export function useWide(): boolean {
  const [wide, setWide] = useState(WIDE.matches);
  useListener(WIDE, "change", () => setWide(WIDE.matches));
  return wide;
}
