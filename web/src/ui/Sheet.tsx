import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button.tsx";

interface Props {
  title: string;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A dialog that the player opened. Nothing in the game ever opens one over the board. */
export function Sheet(props: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class={`sheet panel ${props.class ?? ""}`}
      aria-label={props.title}
      onClose={props.onClose}
      onMouseDown={(event) => event.target === dialog.current && close()}
    >
      <header class="line printed">
        <h2>{props.title}</h2>
        <Button onClick={close}>Close</Button>
      </header>
      <div class="sheet-body">{props.children}</div>
    </dialog>
  );
}
