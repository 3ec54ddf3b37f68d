import "./replay.css";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../api/client.ts";
import { useLoaded } from "../../api/useLoaded.ts";
import { loadGame } from "../../games/registry.ts";
import { Notice } from "../../ui/Notice.tsx";
import { asksForReview } from "./position.ts";
import { ReplayViewer } from "./ReplayViewer.tsx";
import { useReplay } from "./useReplay.ts";

export default function ReplayPage({ id }: { id: string }) {
  const [reviewFirst] = useState(asksForReview);
  const replay = useReplay(id);
  const { shown, error } = replay;
  const name = shown?.frame.table.game;
  const [loaded, loadError] = useLoaded(name, () =>
    Promise.all([loadGame(name ?? ""), request(`/page/tables/${id}/catalogue`)]),
  );
  useEffect(() => {
    document.title = "Replay · Capetable";
  }, []);

  if (shown && loaded)
    return (
      <ReplayViewer
        replay={replay}
        shown={shown}
        game={loaded[0]}
        catalogue={loaded[1]}
        reviewFirst={reviewFirst}
      />
    );
  return (
    <Notice title={error ? "This replay cannot be opened" : "Loading the replay…"}>
      <p role="status">{error?.message ?? loadError}</p>
      {error?.status === 409 && <a href={`/t/${id}`}>Go to the table</a>}
      {error?.status === 422 && <a href={`/t/${id}/replay`}>Start from the beginning</a>}
    </Notice>
  );
}
