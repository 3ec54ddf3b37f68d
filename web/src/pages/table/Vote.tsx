import { useEffect, useState } from "preact/hooks";
import type { Table } from "../../api/schema.ts";
import { readStored, writeStored } from "../../api/storage.ts";
import { humanCount, useLiveTable } from "../../features/room/liveTable.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { useAttempt } from "../../ui/useAttempt.tsx";

/** Whether this seat's vote to give up would end the game: nobody else who is still here would play on. */
export const hasDecidingVote = ({ players, seat }: Table) =>
  players.every(({ kind, away, conceded }, at) => at === seat || kind !== "human" || away || conceded);

/** Asks first, and says whether it is one vote or the end of the game. */
export function GiveUp({ onYes }: { onYes: () => void }) {
  const question = hasDecidingVote(useLiveTable().seatView.table)
    ? "Give up? The heroes lose now."
    : "Vote to give up? The heroes lose once every player has.";
  return <Confirm label="Give up" question={question} yes="Yes, give up" onYes={onYes} />;
}

/** Shows who has voted to give up. Once dismissed, it stays hidden until the votes change. */
export function Vote() {
  const { seatView, call } = useLiveTable();
  const { table } = seatView;
  const { attempt, problem } = useAttempt();
  const key = `vote.${table.id}`;
  const [dismissed, setDismissed] = useState(() => readStored<string>(key));
  const dismiss = (count?: string) => {
    writeStored(key, count);
    setDismissed(count);
  };
  const votes = table.players.filter(({ conceded }) => conceded);
  const voters = humanCount(table) - table.players.filter(({ away, conceded }) => away && !conceded).length;
  const names = votes.map(({ name }) => name).join(", ");
  const count = `${names} of ${voters}`;
  useEffect(() => {
    if (dismissed && dismissed !== count) dismiss();
  }, [count]);
  if (!names || count === dismissed) return null;

  const voted = table.players[table.seat ?? -1]?.conceded;
  return (
    <div class="strip box line">
      <span role="status">
        <b>{votes.length < voters ? `${votes.length} of ${voters}` : "Everyone still here"} would give up:</b>{" "}
        {names}.{!voted && table.seat !== null && " To agree, use the Menu."}
        {voted &&
          hasDecidingVote(table) &&
          " Leaving does not count as a vote. To end the game, give up again in the Menu."}
      </span>
      {problem}
      {voted && <Button onClick={() => attempt(call("POST", "/concede", { on: false }))}>Fight on</Button>}
      <Button onClick={() => dismiss(count)}>Hide</Button>
    </div>
  );
}
