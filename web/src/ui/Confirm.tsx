import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button.tsx";

interface Props {
  label: string;
  /** For a screen reader, if the label is only a sign. */
  name?: string;
  question: string;
  yes: string;
  onYes: () => void;
}

/** A button for an action that cannot be undone. It asks for confirmation inline. */
export function Confirm({ label, name, question, yes, onYes }: Props) {
  const [asking, setAsking] = useState(false);
  const no = useRef<HTMLButtonElement>(null);
  useEffect(() => no.current?.focus(), [asking]);
  if (!asking) {
    return (
      <Button aria-label={name} title={name} onClick={() => setAsking(true)}>
        {label}
      </Button>
    );
  }
  return (
    <div class="confirm row">
      <b role="alert">{question}</b>
      <Button
        primary
        onClick={() => {
          setAsking(false);
          onYes();
        }}
      >
        {yes}
      </Button>
      <Button ref={no} onClick={() => setAsking(false)}>
        No
      </Button>
    </div>
  );
}
