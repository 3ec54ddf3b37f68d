import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Move, Preview, Table } from "../../api/schema.ts";
import { useListener } from "../../ui/useListener.ts";
import { guideFor, narrow, tapsFor } from "./narrowing.ts";

/** A half-made move. It never leaves the browser. */
export interface Choice {
  path: string[];
  /** What to do next, once something is picked. */
  ask: string;
  /** Why the last touch did nothing, and the card that was touched. */
  note?: { text: string; card?: string };
  previews: Preview[];
  /** The warnings that apply to every remaining move, and to any move that the next tap would make. */
  warnings: string[];
  /** A move that loses the game, waiting for a yes or a no. Meanwhile nothing else can be chosen. */
  losing?: { warning: string; confirm: () => void; back: () => void };
  /** The picks on offer that start with a prefix such as `do:`. */
  offered: (prefix: string) => string[];
  /** The picks that start an optional move, which the game is not waiting for. `offered` leaves them out. */
  free: string[];
  /** Words to send with the next move. */
  say: (words: string) => void;
  /** "lit" continues a move. "quiet" leads only to an optional move, or restarts the choice. */
  state: (pick: string) => "lit" | "quiet" | "picked" | "idle";
  tap: (pick: string, card?: string) => void;
  /** Makes a whole move at once. */
  make: (action: number) => void;
  /** How many moves this page has made. */
  made: number;
  hover: (pick: string) => void;
  unhover: (pick: string) => void;
  cancel: () => void;
  dismiss: () => void;
  suggest?: () => void;
}

const NO_MOVES: Move[] = [];
const FOLLOW = "You could, in a real game. For now, follow the finger, or skip the guide.";
const LATER = "In a moment. The guide has something to tell you first.";

const sharedWarnings = ([first, ...rest]: Move[]) =>
  first?.warnings?.filter((words) => rest.every((move) => move.warnings?.includes(words))) ?? [];

/** With `only`, the picks of one move, nothing else can be chosen. */
export function useChoice(
  table: Table,
  act: (action: number, say?: string) => Promise<void>,
  only?: string[],
): Choice {
  const [made, setMade] = useState<{
    offer: string;
    taps: string[];
    note?: Choice["note"];
    unconfirmed?: number;
  }>();
  const [sent, setSent] = useState(0);
  const [hovered, setHovered] = useState<string>();
  const [sending, setSending] = useState(false);
  // A second click can arrive before the next render.
  const inFlight = useRef(false);
  const words = useRef("");

  const offer = useMemo(() => table.actions.map((move) => move.id).join(), [table.actions]);
  const unconfirmed = table.actions.find(({ id }) => made?.offer === offer && id === made.unconfirmed);
  const warning = sending ? undefined : unconfirmed?.loses;
  const moves = sending || warning ? NO_MOVES : table.actions;
  // A shared device turns to another seat with nothing picked.
  useLayoutEffect(() => setMade(undefined), [table.seat]);
  // Taps last for as long as they lead to a move, so that another's move does not wipe them.
  const taps = made && narrow(table.actions, made.taps).next.size ? made.taps : [];
  const note = made?.offer === offer ? made.note : undefined;
  const { path, live, next } = narrow(moves, taps);
  const open = [...next.keys()].filter((pick) => !only || pick === only[path.length]);
  const barred = (pick: string) =>
    only && !open.includes(pick) && !path.includes(pick) && (next.has(pick) || restarts(pick));
  const guide = guideFor(table.controls?.guides ?? [], path);
  const set = (newTaps: string[], newNote?: Choice["note"]) =>
    setMade({ offer, taps: newTaps, note: newNote });

  useListener(window, "keydown", (event: KeyboardEvent) => {
    if (event.key === "Escape" && !document.querySelector("dialog[open]")) setMade(undefined);
  });

  const send = (move: Move) => {
    inFlight.current = true;
    setSending(true);
    setHovered(undefined);
    act(move.id, words.current.trim() || undefined)
      .then(
        () => {
          setMade(undefined);
          setSent((count) => count + 1);
        },
        (error: Error) => set(taps, { text: `That move was not made. ${error.message}` }),
      )
      .finally(() => {
        inFlight.current = false;
        setSending(false);
      });
  };

  // Every way to make a move comes through here.
  const commit = (move: Move) => (move.loses ? setMade({ offer, taps, unconfirmed: move.id }) : send(move));

  const restarts = (pick: string) =>
    taps.length > 0 && !guide?.why_not[pick] && moves.some((move) => move.picks[0] === pick && move.picks[1]);

  const tap = (pick: string, card?: string) => {
    if (inFlight.current || warning) return;
    const move = next.get(pick);
    if (barred(pick)) set(taps, { text: only?.length ? FOLLOW : LATER, card });
    else if (move) commit(move);
    else if (next.has(pick)) set([...taps, pick]);
    else if (path.includes(pick)) set(taps.slice(0, taps.indexOf(pick)));
    else if (restarts(pick)) set([pick]);
    else
      set(taps, {
        text: guide?.why_not[pick] ?? guide?.why_not["*"] ?? "That is not one of the choices.",
        card,
      });
  };

  const state = (pick: string) => {
    if (barred(pick)) return "idle";
    if (only?.[path.length] === pick && next.has(pick)) return "lit";
    if (live.some((move) => move.picks[path.length] === pick)) return "lit";
    if (next.has(pick)) return "quiet";
    if (path.includes(pick)) return "picked";
    return restarts(pick) ? "quiet" : "idle";
  };

  const aimed =
    hovered && next.has(hovered) ? narrow(moves, [...taps, hovered]).live : path.length ? live : [];
  const suggested = moves.find((move) => move.id === table.controls?.suggested);
  const shared = path.length ? sharedWarnings(live) : [];
  // A move of one touch names itself in its warning.
  const which = (pick: string) =>
    path.length ? `${table.controls?.buttons[pick] ?? "With some of these"}: ` : "";
  const lastTouch = open.flatMap((pick) =>
    (next.get(pick)?.warnings ?? []).flatMap((words) => (shared.includes(words) ? [] : which(pick) + words)),
  );
  const free = path.length
    ? []
    : [...new Set(moves.flatMap((move) => (move.free ? move.picks.slice(0, 1) : [])))];
  return {
    path,
    ask: path.length ? (guide?.ask ?? "") : "",
    note,
    previews:
      (aimed.length === 1 ? aimed[0]?.previews : live.length === 1 ? live[0]?.previews : undefined) ?? [],
    warnings: [...shared, ...lastTouch],
    losing:
      unconfirmed && warning
        ? { warning, confirm: () => inFlight.current || send(unconfirmed), back: () => set([]) }
        : undefined,
    offered: (prefix) =>
      (only?.length === 0 ? [] : [...next.keys()]).filter(
        (pick) => pick.startsWith(prefix) && !free.includes(pick),
      ),
    free: only ? [] : free,
    say: (text) => {
      words.current = text;
    },
    state,
    tap,
    make: (action) => {
      const move = moves.find(({ id }) => id === action);
      if (move && !inFlight.current) commit(move);
    },
    made: sent,
    hover: setHovered,
    unhover: (pick) => setHovered((current) => (current === pick ? undefined : current)),
    cancel: () => set([]),
    dismiss: () => set(taps),
    suggest: suggested && !path.length && !only ? () => set(tapsFor(moves, suggested)) : undefined,
  };
}
