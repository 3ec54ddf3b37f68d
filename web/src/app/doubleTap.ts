// Makes a double tap, a double click or a doubled key one decision, on every screen.
// A control that is meant to be pressed again and again, such as a stepper, opts out with `data-repeats`.

/** A press this many milliseconds after the last, in the same place, is the second half of a double one. */
const DOUBLE_TAP_MS = 350;
/** How many pixels a finger may stray between the two halves. */
const MAX_DISTANCE_PX = 30;
/** A press on a control that appeared less than this long ago was meant for the control that it replaced. */
const REACTION_MS = 250;
/** For so long after a press, a player who has seen nothing happen may press again. */
const RETRY_MS = 1500;

const CONTROLS = "button, a, summary, select, label, [data-at]";
const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=file])";

interface Press {
  /** "touch", "mouse", "pen", or the name of a key. */
  input: string;
  x: number;
  y: number;
  time: number;
  control: Element | null;
}

/** A dialog counts as a control, because a press on its backdrop closes it. */
function controlAt({ target }: Event): Element | null {
  if (!(target instanceof Element) || target.matches(TEXT_FIELDS)) return null;
  return target.matches("dialog") ? target : target.closest(CONTROLS);
}

function cancelEvent(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreDoubleTaps(): void {
  // The last press that counted, until the player aims somewhere else.
  let last: Press | undefined;
  let lastControl: Element | null = null;
  let pointerType = "mouse";
  let cancelClick = false;

  const appearedAt = new WeakMap<Node, number>();
  const observer = new MutationObserver((changes) => {
    const now = performance.now();
    for (const { type, target, addedNodes } of changes)
      for (const node of type === "attributes" ? [target] : addedNodes) appearedAt.set(node, now);
    if (!last || now - last.time > RETRY_MS) observer.disconnect();
  });
  const isNew = (node: Node | null, time: number): boolean =>
    node !== null &&
    (time - (appearedAt.get(node) ?? -Infinity) < REACTION_MS || isNew(node.parentNode, time));

  const followsLastPress = ({ input, x, y, time, control }: Press) => {
    if (last?.input !== input || Math.hypot(x - last.x, y - last.y) > MAX_DISTANCE_PX) return false;
    return time - last.time < (isNew(control, time) ? RETRY_MS : DOUBLE_TAP_MS);
  };

  /** Whether to ignore a press. `systemRepeat` is true if the system itself reports it as a repeat. */
  const isSecondPress = (press: Press, systemRepeat: boolean) => {
    const { control } = press;
    const repeats = control === lastControl && control?.hasAttribute("data-repeats");
    if (control && !repeats && (systemRepeat || followsLastPress(press))) return true;
    last = press;
    lastControl = control;
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-move"] });
    return false;
  };

  const on = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) =>
    addEventListener(type, (event) => event.isTrusted && listener(event), true);

  on("pointerdown", (event) => {
    pointerType = event.pointerType;
  });
  // Moving the mouse starts afresh. A real double click is still caught, by the system's click count.
  on("pointermove", (event) => {
    if (event.pointerType === "mouse" && last?.input === "mouse") last = undefined;
  });
  // A tap also sends `mousedown`, just before its click. A scroll does not.
  on("mousedown", (event) => {
    if (event.button !== 0) return;
    const { clientX: x, clientY: y, timeStamp: time, detail } = event;
    const press = { input: pointerType, x, y, time, control: controlAt(event) };
    cancelClick = isSecondPress(press, pointerType === "mouse" && detail === 2);
    if (cancelClick) cancelEvent(event);
  });
  on("click", (event) => {
    if (cancelClick) cancelEvent(event);
    cancelClick = false;
  });
  on("keydown", (event) => {
    cancelClick = false;
    const press = { input: event.key, x: 0, y: 0, time: event.timeStamp, control: controlAt(event) };
    if (event.key !== "Enter" && event.key !== " ") last = undefined;
    else if (isSecondPress(press, event.repeat)) cancelEvent(event);
  });
}
