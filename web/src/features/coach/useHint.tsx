import { useEffect, useState } from "preact/hooks";
import { useFailure } from "../../api/outage.ts";
import type { Hint, Table } from "../../api/schema.ts";
import { Button } from "../../ui/Button.tsx";
import type { Coach } from "../board/context.ts";
import type { Choice } from "../board/useChoice.ts";
import { useOptionalLiveTable } from "../room/liveTable.ts";
import { Advice, Bulb } from "./Advice.tsx";

interface HintRequest {
  decision: string;
  hint?: Hint;
}

/** The Hint button, and its answer for as long as the decision stands. */
export function useHint(table: Table, choice: Choice): Coach {
  const liveTable = useOptionalLiveTable();
  const [latest, setAsked] = useState<HintRequest>();
  const [error, setError] = useFailure();
  const { seat, version, actions } = table;
  const mine = table.hints && table.waiting.includes(seat ?? -1) && actions.length > 0;
  const decision = mine ? `${seat} ${table.since} ${choice.made} ${actions.map(({ id }) => id)}` : "";
  const asked = latest?.decision === decision ? latest : undefined;

  useEffect(() => setError(undefined), [decision]);
  // After another's move the hint is the same, but its reason may not be.
  useEffect(() => {
    if (!asked) return setAsked(undefined);
    let wanted = true;
    liveTable?.hint(version).then(
      (hint) => wanted && setAsked({ decision, hint }),
      (failure: Error) => {
        if (!wanted) return;
        setAsked(undefined);
        setError(failure);
      },
    );
    return () => {
      wanted = false;
    };
  }, [Boolean(asked), version]);

  // It stands aside while the player is choosing something else.
  const hint = choice.path.every((pick, at) => pick === asked?.hint?.picks[at]) ? asked?.hint : undefined;
  const thinking = Boolean(asked && !asked.hint);
  return {
    picks: hint?.picks ?? [],
    button: mine && !choice.path.length && (
      <Button
        class={`tool hint-button ${thinking ? "busy" : ""}`}
        aria-pressed={Boolean(asked)}
        onClick={() => {
          setError(undefined);
          setAsked(asked ? undefined : { decision });
        }}
      >
        <Bulb />
        Hint
      </Button>
    ),
    strip: (
      <>
        {thinking && <p class="visually-hidden">The coach is thinking…</p>}
        {error && <p class="problem">{error}</p>}
        {hint && (
          <Advice hint={hint}>
            <Button primary data-move="hint" onClick={() => choice.make(hint.action)}>
              Do it
            </Button>
          </Advice>
        )}
      </>
    ),
  };
}
