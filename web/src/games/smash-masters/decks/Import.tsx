import { useRef, useState } from "preact/hooks";
import type { DeckReading, DeckRemark } from "../../../api/schema.ts";
import { Button } from "../../../ui/Button.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { useAttempt } from "../../../ui/useAttempt.tsx";
import { useCatalogue } from "../data.tsx";
import { idsOf } from "./deckStore.ts";
import { deckSize, fromServer } from "./drafts.ts";
import { readList, useBuilder } from "./requests.ts";

const EXAMPLE = "My deck\n1 Cat Lady\nChillax x1\n…\n20 Smash";

export function Import({ onClose }: { onClose: () => void }) {
  const { pack, create } = useBuilder();
  const catalogue = useCatalogue();
  const [text, setText] = useState("");
  const [read, setRead] = useState<{ reading: DeckReading; file?: string; text: string }>();
  const { attempt, busy, problem } = useAttempt();
  const area = useRef<HTMLTextAreaElement>(null);

  const send = (list: Blob, file?: string) => {
    setRead(undefined);
    attempt(readList(pack, list).then((reading) => setRead({ reading, file, text })));
  };
  const select = (line: number) => {
    const lines = text.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    area.current?.focus();
    area.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  };
  const remarks = (list: DeckRemark[], kind: string) =>
    list.map(({ line, message }, at) => (
      <li key={at} class={kind}>
        {line !== null &&
          (read?.file ? <b>Line {line}</b> : <Button onClick={() => select(line)}>Line {line}</Button>)}
        <span>{message}</span>
      </li>
    ));

  const cards = read && fromServer(read.reading.deck, catalogue);
  return (
    <Sheet title="Import a deck list" onClose={onClose}>
      <div class="prose">
        <label for="deck-list">Paste a list, a spreadsheet’s cells or a table from a web page.</label>
        <textarea
          id="deck-list"
          ref={area}
          rows={8}
          spellcheck={false}
          placeholder={EXAMPLE}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <div class="row">
          <Button primary disabled={busy} onClick={() => send(new Blob([text]))}>
            Read the list
          </Button>
          <FileButton onFiles={([file]) => send(file, file.name)}>Or choose a file</FileButton>
        </div>
        {problem}
        <div role="status" class="prose">
          {read && cards && (
            <>
              <h3>
                {read.file ?? "This"} is {read.reading.problems.length ? "not " : ""}a legal deck
              </h3>
              <ul class="remarks stack">
                {remarks(read.reading.problems, "fault")}
                {remarks(read.reading.notes, "caution")}
              </ul>
              {/* The remarks stay visible while the list is edited, but the edited list must be read again before use. */}
              {read.text !== text && <p>You have changed the list. Press “Read the list” again to use it.</p>}
              {read.text === text && idsOf(cards).length > 0 && (
                <div class="row">
                  <Button
                    primary={!read.reading.problems.length}
                    onClick={() =>
                      create(
                        read.reading.name || (read.file?.replace(/\.\w+$/, "") ?? ""),
                        cards,
                        read.reading.unread,
                      )
                    }
                  >
                    {read.reading.problems.length ? "Fix it in the builder" : "Keep this deck"}
                  </Button>
                  <span>
                    {cards.characters.length} Characters and {deckSize(cards)} other cards were read.
                  </span>
                </div>
              )}
            </>
          )}
        </div>
      </div>
    </Sheet>
  );
}
