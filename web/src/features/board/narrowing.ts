// Narrowing the server's list of legal moves by taps. No rule of any game is known here.
import type { Guide, Move } from "../../api/schema.ts";

export interface Narrowed {
  /** What is picked so far: the taps, and the steps that filled themselves in. */
  path: string[];
  /** The moves that are still possible, without the optional ones (`aside`). */
  candidates: Move[];
  /** What can be tapped next, with the move that the tap would make, if it is the last. */
  next: Map<string, Move | undefined>;
}

const startsWith = (picks: string[], path: string[]) => path.every((pick, index) => picks[index] === pick);

export function narrow(moves: Move[], taps: string[]): Narrowed {
  const path: string[] = [];
  let candidates = moves.filter((move) => !move.aside);
  for (const tap of taps) {
    path.push(tap);
    candidates = candidates.filter((move) => startsWith(move.picks, path));
    // A step with only one option is picked automatically, but never the last step, so that a move always takes a tap.
    for (;;) {
      const onlyPick = candidates[0]?.picks[path.length];
      const forced = (move: Move) =>
        move.picks[path.length] === onlyPick && move.picks.length > path.length + 1;
      if (onlyPick === undefined || !candidates.every(forced)) break;
      path.push(onlyPick);
    }
  }
  const next: Narrowed["next"] = new Map();
  const addNextPick = (move: Move, depth: number) => {
    const pick = move.picks[depth];
    if (pick !== undefined) next.set(pick, move.picks.length === depth + 1 ? move : next.get(pick));
  };
  for (const move of candidates) addNextPick(move, path.length);
  for (const move of moves) if (move.aside && startsWith(move.picks, taps)) addNextPick(move, taps.length);
  return { path, candidates, next };
}

/** The taps that pick all of a move but its last step. */
export function tapsFor(moves: Move[], move: Move): string[] {
  const taps: string[] = [];
  for (;;) {
    const pickedCount = narrow(moves, taps).path.length;
    if (pickedCount >= move.picks.length - 1) return taps;
    taps.push(move.picks[pickedCount] as string);
  }
}

/** The guide whose `after` matches the longest prefix of the path. */
export function guideFor(guides: Guide[], path: string[]): Guide | undefined {
  return guides
    .filter(({ after }) => after.length <= path.length)
    .filter(({ after }) => after.every((pick, index) => pick === "*" || pick === path[index]))
    .sort((a, b) => b.after.length - a.after.length)[0];
}
