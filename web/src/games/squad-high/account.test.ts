import { expect, test } from "vitest";
import type { Event } from "../../api/schema.ts";
import { account } from "./account.ts";

const event = (kind: string, seat?: number): Event => ({
  kind,
  text: kind,
  phrases: [{ text: kind, seat }],
  about: {},
});

test("an account leads with the squad's news, and leaves out remarks", () => {
  const events = [
    event("said", 1),
    event("visited", 1),
    event("crime"),
    event("rolled", 2),
    event("got-away"),
    event("clue"),
  ];
  const told = account(events).map(([phrase]) => phrase?.text);
  expect(told).toEqual(["clue", "got-away", "crime", "visited", "rolled"]);
});
