import { useEffect, useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  question: string;
  yes: string;
  onYes: () => void;
}

/** A button for an action that cannot be undone. It asks for confirmation inline. */
export function Confirm({ label, question, yes, onYes }: Props) {
  const [asking, setAsking] = useState(false);
  const no = useRef<HTMLButtonElement>(null);
  useEffect(() => no.current?.focus(), [asking]);
  if (!asking) {
    return (
      <button type="button" class="button plain" onClick={() => setAsking(true)}>
        {label}
      </button>
    );
  }
  return (
    <div class="confirm">
      <b role="alert">{question}</b>
      <button
        type="button"
        class="button"
        onClick={() => {
          setAsking(false);
          onYes();
        }}
      >
        {yes}
      </button>
      <button ref={no} type="button" class="button plain" onClick={() => setAsking(false)}>
        No
      </button>
    </div>
  );
}
