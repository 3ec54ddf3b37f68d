import { beforeEach, expect, test, vi } from "vitest";
import {
  createPendingToken,
  hiddenTables,
  myTables,
  removeSeat,
  removeTable,
  seatTokens,
  setTableHidden,
  storeHost,
  storeLinkedToken,
  storeSeat,
  tableUrl,
  tokensFor,
} from "./storage.ts";

beforeEach(() => {
  localStorage.clear();
  history.replaceState(null, "", "/t/one");
});

test("a link adds its seat to those already stored, and its token leaves the address", () => {
  localStorage.setItem("capetable.1.seats", '{"one":["sam"]}');
  location.hash = "token=noor";
  expect(tokensFor("one")).toEqual(["sam", "noor"]);
  storeLinkedToken("one", "noor");
  expect(localStorage.getItem("capetable.1.seats")).toBe('{"one":["sam","noor"]}');
  expect(location.hash).toBe("");
});

test("a window that stores nothing keeps its tokens in the address", () => {
  vi.stubGlobal("localStorage", undefined);
  location.hash = "token=sam";
  storeLinkedToken("one", "sam");
  expect(tokensFor("one")).toEqual(["sam"]);
  expect(tableUrl("two", ["sam"], "boss")).toBe("/t/two#token=sam&host=boss");
});

test("stored tokens stay out of the address", () => {
  storeSeat("one", "sam");
  storeHost("one", "boss");
  expect(tableUrl("one", ["sam"], "boss")).toBe("/t/one");
});

test("a seat that was asked for keeps its token, and counts among my tables", () => {
  const token = createPendingToken("one");
  expect(createPendingToken("one")).toBe(token);
  expect(myTables()).toEqual([{ id: "one", tokens: [token] }]);
});

test("removing a seat or a table leaves the others", () => {
  for (const id of ["one", "two"]) for (const token of ["sam", "noor"]) storeSeat(id, token);
  storeHost("two", "boss");
  removeSeat("one", "sam");
  removeTable("two");
  expect(myTables()).toEqual([{ id: "one", tokens: ["noor"] }]);
});

test("a hidden table keeps its seat, and can be shown again", () => {
  storeSeat("one", "sam");
  setTableHidden("one", true);
  expect([hiddenTables(), seatTokens("one")]).toEqual([["one"], ["sam"]]);
  setTableHidden("one", false);
  expect(hiddenTables()).toEqual([]);
});

test("damaged storage reads as empty", () => {
  localStorage.setItem("capetable.1.seats", "{");
  expect(myTables()).toEqual([]);
});
