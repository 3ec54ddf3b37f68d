import { afterEach, beforeEach, describe, expect, type MockInstance, test, vi } from "vitest";
import { ignoreDoubleTaps } from "./doubleTap.ts";

let listeners: MockInstance<typeof addEventListener>;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["performance"] });
  listeners = vi.spyOn(globalThis, "addEventListener");
  ignoreDoubleTaps();
});

afterEach(() => {
  for (const call of listeners.mock.calls) removeEventListener(...call);
  document.body.replaceChildren();
  vi.useRealTimers();
});

const add = (tag = "button") => document.body.appendChild(document.createElement(tag));

/** Lets the page's mutation observers run, and then the time pass. */
async function wait(milliseconds: number) {
  await new Promise((done) => setTimeout(done));
  vi.advanceTimersByTime(milliseconds);
}

/** Sends an event as if from the browser, and returns whether the page let it through. */
function send(target: Element, type: string, details: object = {}): boolean {
  const event = new Event(type, { bubbles: true, cancelable: true });
  for (const [key, value] of Object.entries({ isTrusted: true, timeStamp: performance.now(), ...details }))
    Object.defineProperty(event, key, { value });
  return target.dispatchEvent(event);
}

function click(target: Element, pointerType: string, details: object = {}): boolean {
  send(target, "pointerdown", { pointerType });
  send(target, "mousedown", { button: 0, clientX: 0, clientY: 0, detail: 1, ...details });
  return send(target, "click");
}

const tap = (target: Element, clientX = 0) => click(target, "touch", { clientX });
const enter = (target: Element, repeat = false) => send(target, "keydown", { key: "Enter", repeat });

describe.each([
  ["a finger", tap],
  ["a mouse", (target: Element) => click(target, "mouse")],
  ["a key", enter],
])("with %s", (_, press) => {
  test("the second half of a double press is ignored, and a later press counts", async () => {
    const button = add();
    expect(press(button)).toBe(true);
    await wait(250);
    expect(press(button)).toBe(false);
    await wait(200);
    expect(press(button)).toBe(true);
  });

  test.each([150, 700])("a press after %i ms does not reach a button that has just appeared", async (gap) => {
    press(add());
    await wait(gap - 100);
    const next = add();
    await wait(100);
    expect(press(next)).toBe(false);
    await wait(300);
    expect(press(next)).toBe(true);
  });

  test("a button that has just been given another move counts as new", async () => {
    const button = add();
    press(button);
    await wait(600);
    button.setAttribute("data-move", "do:anyway");
    await wait(100);
    expect(press(button)).toBe(false);
  });

  test("a stepper counts every press", async () => {
    const stepper = add();
    stepper.setAttribute("data-repeats", "");
    for (let count = 0; count < 3; count++) {
      expect(press(stepper)).toBe(true);
      await wait(120);
    }
  });

  test("a text field gets every press", () => {
    const field = add("label").appendChild(document.createElement("input"));
    expect([press(field), press(field)]).toEqual([true, true]);
  });
});

test("quick taps in different places all count", () => {
  expect([0, 50, 100].map((x) => tap(add(), x))).toEqual([true, true, true]);
});

test("a double tap does not close the sheet that it opened", async () => {
  tap(add());
  const sheet = add("dialog");
  await wait(200);
  expect(tap(sheet)).toBe(false);
});

test("a mouse that has moved may click again at once, unless the system calls it a double click", () => {
  const button = add();
  click(button, "mouse");
  send(button, "pointermove", { pointerType: "mouse" });
  expect(click(button, "mouse", { detail: 2 })).toBe(false);
  expect(click(button, "mouse")).toBe(true);
});

test("a held key presses once, however long it is held", async () => {
  const button = add();
  enter(button);
  await wait(2000);
  expect(enter(button, true)).toBe(false);
});

test("a key counts again at once after another key", () => {
  const button = add();
  enter(button);
  send(button, "keydown", { key: "Tab" });
  expect(enter(button)).toBe(true);
});
