import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { mayHaveSlept, serverTime, setServerTime } from "./clock.ts";

beforeEach(() => {
  vi.useFakeTimers();
  setServerTime(1000);
});
afterEach(() => void vi.useRealTimers());

test("the server's time runs on from the last that it sent", () => {
  vi.advanceTimersByTime(65_000);
  expect([serverTime(), mayHaveSlept()]).toEqual([1065, false]);
});

test.each([-3, 3])("a device's clock that jumps %i hours moves no time, but may mean a sleep", (hours) => {
  vi.setSystemTime(Date.now() + hours * 3_600_000);
  expect([serverTime(), mayHaveSlept()]).toEqual([1000, true]);
  setServerTime(2000);
  expect([serverTime(), mayHaveSlept()]).toEqual([2000, false]);
});
