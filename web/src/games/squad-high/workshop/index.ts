import "./workshop.css";
import type { Workshop } from "../../types.ts";
import { wording } from "./wording.ts";

export const workshop: Workshop = { wording };
