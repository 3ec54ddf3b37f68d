import { beforeEach, expect, test } from "vitest";
import { fakeServer } from "./fakeServer.ts";
import { keepLinkedTokens, newTableUrl } from "./seats.ts";

const KEPT = { "/page/me/tokens": () => ({ held: { sam: "held.s", boss: "held.b" }, unknown: [] }) };

beforeEach(() => {
  localStorage.clear();
  history.replaceState(null, "", "/t/one");
});

test("a link's tokens leave the address for the profile, and are stored nowhere in the browser", async () => {
  fakeServer(KEPT);
  location.hash = "token=sam&token=wrong&host=boss";
  expect(await keepLinkedTokens("one")).toEqual({ seats: ["held.s", "wrong"], host: "held.b" });
  expect(location.hash).toBe("#token=wrong");
  expect(JSON.stringify({ ...localStorage })).not.toMatch(/sam|boss/);
  expect(await newTableUrl("two", ["sam"], "boss")).toBe("/t/two");
});

test("a browser that refuses cookies keeps its tokens in the address", async () => {
  fakeServer(KEPT).acceptsCookies = false;
  location.hash = "token=sam";
  expect(await keepLinkedTokens("one")).toEqual({ seats: ["sam"], host: null });
  expect(location.hash).toBe("#token=sam");
  expect(await newTableUrl("two", ["sam"], "boss")).toBe("/t/two#token=sam&host=boss");
});
