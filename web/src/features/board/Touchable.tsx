import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useBoard, useCardViewer } from "./context.ts";
import { HintOrder, useHintOrder } from "./HintOrder.tsx";
import { previewCard } from "./SidePreview.tsx";
import type { Choice } from "./useChoice.ts";

interface Props {
  pick: string;
  /** Read by a screen reader before the contents, such as the owner's name. */
  label?: string;
  /** Read by a screen reader afterwards: details that a small card has no room for. */
  description?: string;
  card?: string;
  class?: string;
  /** Overrides the choice, where several things stand for the same pick. */
  state?: ReturnType<Choice["state"]>;
  /** Another element has the same pick, and the hint highlights that one instead. */
  duplicate?: boolean;
  onTap?: () => void;
  children?: ComponentChildren;
}

const LONG_PRESS_MS = 450;

/** An element on the board that can be part of a move. A long press, a right click or the I key opens its card. */
export function Touchable(props: Props) {
  const { pick, label, description, card, class: classes = "", state, duplicate, onTap, children } = props;
  const { choice } = useBoard();
  const cardViewer = useCardViewer();
  const press = useRef({ timer: 0, held: false }).current;
  const pickState = state ?? choice.state(pick);
  const hintOrderOf = useHintOrder();
  const order = duplicate ? 0 : hintOrderOf(pick);
  const release = () => clearTimeout(press.timer);
  const hover = () => {
    choice.hover(pick);
    if (card) previewCard(card);
  };

  return (
    <button
      type="button"
      class={`touchable ${pickState} ${order ? "hinted" : ""} ${classes}`}
      data-at={pick}
      data-move={pickState === "lit" || pickState === "quiet" ? pick : undefined}
      aria-description={description}
      aria-pressed={pickState === "picked"}
      onClick={() => {
        if (!press.held) (onTap ?? (() => choice.tap(pick, card)))();
        press.held = false;
      }}
      onPointerDown={(event) => {
        press.held = false;
        if (!card || event.pointerType === "mouse") return;
        press.timer = window.setTimeout(() => {
          press.held = true;
          cardViewer.open(card);
        }, LONG_PRESS_MS);
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerEnter={(event) => event.pointerType === "mouse" && hover()}
      onPointerLeave={() => {
        release();
        choice.unhover(pick);
      }}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && hover()}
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
      {pickState === "lit" && (
        <span class="visually-hidden"> (can be chosen){order > 0 && " (suggested)"}</span>
      )}
      <HintOrder order={order} />
    </button>
  );
}
