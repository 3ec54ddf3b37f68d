import "./lobby.css";
import { useEffect, useState } from "preact/hooks";
import { request } from "../api/client.ts";
import type { Found } from "../api/schema.ts";
import { useAttempt } from "../components/useAttempt.tsx";
import { Notice } from "../shell/Notice.tsx";

const find = async (code: string) =>
  `/t/${(await request<Found>(`/page/codes/${encodeURIComponent(code)}`)).id}`;

export function JoinForm({ tried = "" }: { tried?: string }) {
  const [code, setCode] = useState(tried);
  const { attempt, busy, problem } = useAttempt();
  const join = (event: Event) => {
    event.preventDefault();
    // A whole link may be pasted.
    const typed = code.split("/").findLast(Boolean) ?? "?";
    attempt(find(typed).then((path) => location.assign(path)));
  };
  return (
    <form class="join" onSubmit={join}>
      <label class="field">
        <b>Join with a code</b>
        <input
          required
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button plain" disabled={busy}>
        Join
      </button>
      {problem}
    </form>
  );
}

/** The page at /j/CODE. */
export function JoinPage({ code }: { code: string }) {
  const { attempt, problem } = useAttempt();
  useEffect(() => {
    attempt(find(code).then((path) => location.replace(path)));
  }, [code]);
  return (
    <Notice title={problem ? "That table was not found" : "Finding the table…"}>
      {problem}
      {problem && <JoinForm tried={code} />}
    </Notice>
  );
}
