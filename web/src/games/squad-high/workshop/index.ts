import "./workshop.css";
import type { Workshop } from "../../types.ts";
import { Abilities } from "./Abilities.tsx";
import { wording } from "./wording.ts";

export const workshop: Workshop = {
  wording,
  effects: { marker: "ability", keys: ["ability"], Editor: Abilities },
};
