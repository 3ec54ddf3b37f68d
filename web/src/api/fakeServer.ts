// For Vitest: stands in for the server's profile routes.
import { vi } from "vitest";
import type { DocumentEdit, Profile } from "./schema.ts";

/** A route's answer. A number is a refusal with that status. */
type Route = (body: never) => unknown;

export function fakeServer(routes: Record<string, Route> = {}) {
  const profile: Profile = { id: "p", name: "", documents: [] };
  const server = { profile, isUp: true, acceptsCookies: true, routes };
  const save = ({ kind, id, body, base }: DocumentEdit) => {
    const others = profile.documents.filter((each) => each.kind !== kind || each.id !== id);
    profile.documents = body === null ? others : [...others, { kind, id, body, revision: base + 1 }];
    return { id, revision: base + 1 };
  };
  server.routes = {
    "/page/me": () => (server.acceptsCookies ? profile : null),
    "/page/me/documents": save,
    ...routes,
  };
  vi.stubGlobal("fetch", async (path: string, { body }: { body?: string }) => {
    if (!server.isUp) throw new TypeError("Failed to fetch");
    const answer = server.routes[path.replace("/api", "")]?.(JSON.parse(body ?? "null") as never);
    return typeof answer === "number"
      ? Response.json({ detail: "Refused." }, { status: answer })
      : Response.json(answer);
  });
  return server;
}
