// Sound effects, synthesised so that there is nothing to download.
import { setting } from "./settings.tsx";

/** Seconds from the start, seconds long, and the pitch in hertz at its start and end. */
type Note = [at: number, length: number, from: number, to?: number];

const tune = (step: number, length: number, ...pitches: number[]) =>
  pitches.map((pitch, index): Note => [index * step, length, pitch]);

const SOUNDS = {
  card: ["triangle", 0.1, [[0, 0.06, 520, 260]]],
  dice: ["square", 0.03, tune(0.055, 0.025, 330, 440, 290, 390, 310)],
  hit: ["sawtooth", 0.1, [[0, 0.2, 190, 45]]],
  help: ["sine", 0.12, tune(0.07, 0.14, 660, 880)],
  reveal: ["sawtooth", 0.05, [...tune(0.2, 0.16, 196, 185), [0.42, 0.7, 262]]],
  win: ["triangle", 0.14, [...tune(0.12, 0.16, 523, 659, 784), [0.36, 0.7, 1047]]],
  lose: ["triangle", 0.14, [...tune(0.26, 0.28, 311, 294, 277), [0.78, 0.8, 262, 220]]],
} satisfies Record<string, [wave: OscillatorType, volume: number, notes: Note[]]>;

export type SoundName = keyof typeof SOUNDS;

let audioContext: AudioContext | undefined;
// Safari before 16.4 does not say whether the page has been touched.
let clicked = false;
addEventListener("click", () => (clicked = true), { capture: true, once: true });

/** `delay` is in milliseconds. A browser allows no sound until the page has been touched. */
export function playSound(name: SoundName, delay = 0): void {
  if (setting("sound") === "off" || !(navigator.userActivation?.hasBeenActive ?? clicked)) return;
  audioContext ??= new AudioContext();
  if (audioContext.state !== "running") audioContext.resume().catch(() => {});
  const [type, volume, notes] = SOUNDS[name];
  for (const [at, length, from, to = from] of notes as Note[]) {
    const start = audioContext.currentTime + delay / 1000 + at;
    const [oscillator, gain] = [
      new OscillatorNode(audioContext, { type }),
      new GainNode(audioContext, { gain: 0 }),
    ];
    oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    // A note that starts or stops at full volume clicks.
    gain.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
    gain.gain.exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(gain).connect(audioContext.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
