import { useRef, useState } from "preact/hooks";
import { request } from "../../../api/client.ts";
import type { SharedDeck } from "../../../api/schema.ts";
import { useLoaded } from "../../../api/useLoaded.ts";
import { copyField, Share } from "../../../features/room/Share.tsx";
import { Button } from "../../../ui/Button.tsx";
import { download } from "../../../ui/download.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import { useAttempt } from "../../../ui/useAttempt.tsx";
import { type OwnDeck, titleOf } from "./deckStore.ts";
import { linkTo } from "./links.ts";
import { packQuery, useBuilder } from "./requests.ts";

/** A deck that needs its pack has no link until the player agrees to have that stored. */
function DeckLink({ deck }: { deck: OwnDeck }) {
  const { pack } = useBuilder();
  const [needsPack, error] = useLoaded(pack.digest, async () =>
    request<boolean>(`/page/decks/needs-pack?${await packQuery(pack)}`, undefined, { deck: deck.cards }),
  );
  const [shared, setShared] = useState<SharedDeck>();
  const { attempt, busy, problem } = useAttempt();
  const share = async () =>
    setShared(await request(`/page/decks/share?${await packQuery(pack)}`, undefined, {}));
  if (pack.digest && needsPack === undefined) return <p role="status">{error || "Checking the deck…"}</p>;
  if (needsPack && !shared)
    return (
      <>
        <p>
          This deck needs the pack “{pack.name}”. Making a link stores the whole pack, with its pictures and
          photos, on this server for good. Whoever has the link, and whoever runs the server, can see and copy
          it.
        </p>
        <div class="row">
          <Button primary class="long-text" disabled={busy} onClick={() => attempt(share())}>
            Store the pack and make the link
          </Button>
        </div>
        {problem}
      </>
    );
  return (
    <Share
      path={linkTo(deck, shared?.pack)}
      label="The deck’s link"
      hint={`Whoever opens this gets a copy of the deck${shared ? `, and of the pack “${pack.name}”` : ""}.`}
    />
  );
}

export function Export({ deck, text, onClose }: { deck: OwnDeck; text?: string; onClose: () => void }) {
  const area = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState("");
  const save = () =>
    download(new Blob([text ?? ""], { type: "text/plain;charset=utf-8" }), `${titleOf(deck)}.txt`);
  return (
    <Sheet title="Share this deck" onClose={onClose}>
      <div class="prose">
        <h3>As a link</h3>
        <DeckLink deck={deck} />
        <h3>As text</h3>
        <textarea ref={area} readOnly rows={8} aria-label="The deck as text" value={text ?? ""} />
        <div class="row">
          <Button disabled={!text} onClick={() => copyField(area.current).then(setCopied)}>
            Copy the text
          </Button>
          <Button disabled={!text} onClick={save}>
            Download
          </Button>
          <b role="status">{copied}</b>
        </div>
      </div>
    </Sheet>
  );
}
