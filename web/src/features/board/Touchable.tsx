import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useBoard, useCardViewer } from "./context.ts";
import { HintOrder, useHintOrder } from "./HintOrder.tsx";
import type { Choice } from "./useChoice.ts";

interface Props {
  pick: string;
  /** What a screen reader says before the face, which it reads too: whose it is, or what a picture shows. */
  label?: string;
  /** What it says after a pause: whatever a small face has no room for. */
  about?: string;
  card?: string;
  class?: string;
  /** Overrides the choice, where several things stand for the same pick. */
  state?: ReturnType<Choice["state"]>;
  /** Another thing stands for the same pick, and the coach lights that one. */
  spare?: boolean;
  onTap?: () => void;
  children?: ComponentChildren;
}

const LONG_PRESS = 450;

/** A thing on the table that can be part of a move. Holding it, a right click or the I key opens its card. */
export function Touchable(props: Props) {
  const { pick, label, about, card, class: classes = "", state, spare, onTap, children } = props;
  const { choice } = useBoard();
  const cardViewer = useCardViewer();
  const press = useRef({ timer: 0, held: false }).current;
  const shown = state ?? choice.state(pick);
  const orderOf = useHintOrder();
  const order = spare ? 0 : orderOf(pick);
  const release = () => clearTimeout(press.timer);
  const point = () => {
    choice.hover(pick);
    if (card) cardViewer.preview(card);
  };

  return (
    <button
      type="button"
      class={`touchable ${shown} ${order ? "hinted" : ""} ${classes}`}
      data-at={pick}
      data-move={shown === "lit" || shown === "quiet" ? pick : undefined}
      aria-description={about}
      aria-pressed={shown === "picked"}
      onClick={() => {
        if (!press.held) (onTap ?? (() => choice.tap(pick, card)))();
        press.held = false;
      }}
      onPointerDown={(event) => {
        press.held = false;
        if (!card || event.pointerType === "mouse") return;
        press.timer = setTimeout(() => {
          press.held = true;
          cardViewer.open(card);
        }, LONG_PRESS);
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerEnter={(event) => event.pointerType === "mouse" && point()}
      onPointerLeave={() => {
        release();
        choice.unhover(pick);
      }}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && point()}
      onBlur={() => choice.unhover(pick)}
      onKeyDown={(event) => {
        press.held = false;
        if (card && event.key === "i") cardViewer.open(card);
      }}
      onContextMenu={(event) => {
        if (!card) return;
        event.preventDefault();
        cardViewer.open(card);
      }}
    >
      {label && <span class="visually-hidden">{label} </span>}
      {children}
      {shown === "lit" && <span class="visually-hidden"> (can be chosen){order > 0 && " (suggested)"}</span>}
      <HintOrder order={order} />
    </button>
  );
}
