import { Button } from "../../ui/Button.tsx";
import { useListener } from "../../ui/useListener.ts";
import type { Replay } from "./useReplay.ts";

const ICONS = {
  First: "M2 3h3v14H2zM18 3v14L6 10z",
  Back: "M13 2l2.5 2.5L10 10l5.5 5.5L13 18l-8-8z",
  Play: "M4 2v16l14-8z",
  Pause: "M4 3h4v14H4zM12 3h4v14h-4z",
  Forward: "M7 2L4.5 4.5 10 10l-5.5 5.5L7 18l8-8z",
  Last: "M15 3h3v14h-3zM2 3v14l12-7z",
};

/** The buttons, the slider and the keys that move through a replay. */
export function PlaybackControls({ replay, last }: { replay: Replay; last: number }) {
  const { position, playing, go, stepBy, setPlaying } = replay;

  const keys: Record<string, () => void> = {
    ArrowLeft: () => stepBy(-1),
    ArrowRight: () => stepBy(1),
    Home: () => go({ step: 0 }),
    End: () => go({ step: last }),
  };
  useListener(window, "keydown", (event: KeyboardEvent) => {
    const action = keys[event.key];
    const typing = (event.target as Element).matches("input:not([type=range]), textarea");
    if (!action || typing || event.altKey || event.ctrlKey || event.metaKey) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    action();
  });

  // At an end a button only looks disabled: a disabled one would drop the keyboard's focus.
  const button = (name: keyof typeof ICONS, action: () => void, atEnd = false) => (
    <Button
      primary={name === "Play" || name === "Pause"}
      aria-label={name}
      title={name}
      aria-disabled={atEnd}
      data-repeats={name === "Back" || name === "Forward" || undefined}
      onClick={action}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </Button>
  );
  return (
    <nav class="playback-controls line" aria-label="Replay">
      {button("First", () => go({ step: 0 }), position.step === 0)}
      {button("Back", () => stepBy(-1), position.step === 0)}
      {button(playing ? "Pause" : "Play", () => setPlaying(!playing), last === 0)}
      {button("Forward", () => stepBy(1), position.step === last)}
      {button("Last", () => go({ step: last }), position.step === last)}
      <div class="scrubber">
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={`${position.step} of ${last}`}
          min={0}
          max={last}
          value={position.step}
          onInput={(event) => go({ step: event.currentTarget.valueAsNumber })}
        />
        <small aria-hidden="true">
          Move {position.step} of {last}
        </small>
      </div>
    </nav>
  );
}
