import { useEventValue } from "./useListener.ts";

const WIDE = matchMedia("(width >= 1200px)");

/** Whether there is room for the side panel. */
export const useWide = () => useEventValue(WIDE, "change", () => WIDE.matches);
