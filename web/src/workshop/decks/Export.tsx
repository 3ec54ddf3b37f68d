import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../../api/client.ts";
import type { SharedDeck } from "../../api/schema.ts";
import { Sheet } from "../../components/Sheet.tsx";
import { useAttempt } from "../../components/useAttempt.tsx";
import { useCatalogue } from "../../games/smash-masters/data.tsx";
import { type OwnDeck, titleOf, toStore } from "../../games/smash-masters/ownDecks.ts";
import { copyField, Share } from "../../lobby/Share.tsx";
import { linkTo } from "./links.ts";
import { queryFor, useBench } from "./requests.ts";

/** A deck that needs its pack has the server store that first. */
function DeckLink({ deck }: { deck: OwnDeck }) {
  const { pack } = useBench();
  const catalogue = useCatalogue();
  const [shared, setShared] = useState<SharedDeck | undefined>(pack.digest ? undefined : { pack: null });
  const { attempt, problem } = useAttempt();
  useEffect(() => {
    const share = async () =>
      setShared(await request(`/page/decks/share?${await queryFor(pack)}`, undefined, { deck: deck.cards }));
    if (!shared) attempt(share());
  }, []);
  if (!shared) return <>{problem || <p role="status">Making the link…</p>}</>;
  const withPack = `, and of the whole pack “${pack.name}” with its pictures, which this server now keeps`;
  return (
    <Share
      path={linkTo(toStore(deck, catalogue, undefined), shared.pack)}
      label="The deck’s link"
      hint={`Whoever opens this gets a copy of the deck${shared.pack ? withPack : ""}.`}
    />
  );
}

export function Export({ deck, text, onClose }: { deck: OwnDeck; text?: string; onClose: () => void }) {
  const area = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState("");
  const download = () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text ?? ""], { type: "text/plain;charset=utf-8" }));
    link.download = `${titleOf(deck)}.txt`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  };
  return (
    <Sheet title="Share this deck" onClose={onClose}>
      <div class="prose">
        <h3>As a link</h3>
        <DeckLink deck={deck} />
        <h3>As text</h3>
        <textarea ref={area} readOnly rows={8} aria-label="The deck as text" value={text ?? ""} />
        <div class="row">
          <button
            type="button"
            class="button plain"
            disabled={!text}
            onClick={() => copyField(area.current).then(setCopied)}
          >
            Copy the text
          </button>
          <button type="button" class="button plain" disabled={!text} onClick={download}>
            Download
          </button>
          <b role="status">{copied}</b>
        </div>
      </div>
    </Sheet>
  );
}
