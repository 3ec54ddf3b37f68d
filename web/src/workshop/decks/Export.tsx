import { useRef, useState } from "preact/hooks";
import { Sheet } from "../../components/Sheet.tsx";
import { type OwnDeck, titleOf } from "../../games/smash-masters/ownDecks.ts";
import { copyField, Share } from "../../lobby/Share.tsx";
import { linkTo } from "./drafts.ts";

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
        <Share
          path={linkTo(deck)}
          label="The deck’s link"
          hint="Whoever opens this gets a copy of the deck."
        />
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
