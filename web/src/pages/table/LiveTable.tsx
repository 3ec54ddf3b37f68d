import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Message } from "../../api/schema.ts";
import { recall, remember } from "../../api/storage.ts";
import { Chat, Line } from "../../features/chat/Chat.tsx";
import { inWords, type Namer, Ring, usePointing } from "../../features/chat/pointing.tsx";
import { hasOthers, isHere, realName, useParty } from "../../features/room/liveTable.ts";
import { Watchers } from "../../features/room/Players.tsx";
import type { GameModule } from "../../games/types.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { Tool } from "../../ui/ToolButton.tsx";
import { useWide } from "../../ui/useWide.ts";
import { Banners } from "./Banners.tsx";
import { Menu } from "./Menu.tsx";
import { Mute } from "./Mute.tsx";
import { Playing } from "./PlayArea.tsx";
import type { HotSeat } from "./useHotSeat.ts";

interface Props {
  game: GameModule;
  catalogue: unknown;
  online: boolean;
  hotSeat: HotSeat;
  /** A strip about this device’s seats. */
  news: ComponentChildren;
}

const BRIEFLY = 5000;

/** A game in play, with all that the people round it need. */
export function Gathering({ game, catalogue, online, hotSeat, news }: Props) {
  const party = useParty();
  const { place, places, company, call } = party;
  const { table } = place;
  const [sheet, setSheet] = useState<"chat" | "menu">();
  const [undoing, setUndoing] = useState(false);
  const [flash, setFlash] = useFlash();
  const wide = useWide();
  const others = hasOthers(party);
  const complain = (error: Error) => setFlash(error.message);

  const name: Namer = (at, scope) => game.nameThing({ table, catalogue, at, scope });
  const pointing = usePointing(name, (at) => call("POST", "/marks", { at }).catch(complain));
  const marks = company?.marks.filter(({ at }) => inWords(name, at)) ?? [];

  const messages = company?.messages ?? [];
  const heard = messages.filter(({ seat, kind }) => !isHere(party, seat) || kind === "notice");
  const unread = useUnread(
    table.id,
    heard.filter(({ seat, kind }) => !isHere(party, seat) && kind !== "hint"),
    wide || sheet === "chat",
  );
  const newest = heard.at(-1);
  // A message that came while the device was being passed is left to the badge.
  const [before] = useState(messages.at(-1)?.number ?? -1);
  useEffect(() => {
    if (newest && newest.number > Math.max(before, company?.oldNews ?? -1))
      setFlash(<Line message={newest} />, wide && others);
  }, [newest?.number]);

  // On a phone there is room for one line, so a new mark takes it.
  useEffect(() => {
    if (marks.length) setFlash(undefined);
  }, [marks.at(-1)]);

  const undo = () => {
    setUndoing(true);
    place
      .undo()
      .catch(complain)
      .finally(() => setUndoing(false));
  };
  const seats = places.length > 1 && (
    <select
      class="seat-switch"
      aria-label="Playing as"
      value={places.indexOf(place)}
      onChange={(event) => hotSeat.turnTo(places[Number(event.currentTarget.value)] ?? place)}
    >
      {places.map((each, index) => (
        <option key={each.token} value={index}>
          {realName(table, each.table.seat)}
        </option>
      ))}
    </select>
  );

  return (
    <Playing
      table={table}
      game={game}
      catalogue={catalogue}
      online={online}
      act={place.act}
      frame={{
        class: `${others ? "sociable" : ""} ${pointing.hint ? "pointing" : ""}`,
        corner: seats,
        tools: (
          <>
            {table.can_undo && <Tool name="Undo" class="undo-button" disabled={undoing} onClick={undo} />}
            {!others && <Mute class="tool" />}
            {others && <Tool name="Point" pressed={Boolean(pointing.hint)} onClick={pointing.toggle} />}
            {others && !wide && (
              <Tool name="Chat" badge={unread > 0 && `${unread}`} onClick={() => setSheet("chat")} />
            )}
            <Tool name="Menu" onClick={() => setSheet("menu")} />
          </>
        ),
        banners: (
          <>
            {news}
            <Banners game={game} hotSeat={hotSeat} />
          </>
        ),
        side: others && wide && (
          <section class="side-chat">
            <header>
              <h3>Chat</h3>
              <Watchers />
            </header>
            <Chat />
          </section>
        ),
        overlay: (
          <>
            <div class="ticker" role="status">
              {marks.map(({ seat, at }) => (
                <p key={`${seat} ${at}`}>
                  <b>{realName(table, seat)}</b> points at {inWords(name, at)}.
                </p>
              ))}
              {flash}
              {pointing.hint && <p class="asking">{pointing.hint}</p>}
            </div>
            {marks.map((mark) => (
              <Ring key={`${mark.seat} ${mark.at}`} mark={mark} />
            ))}
            {sheet === "menu" && <Menu key={table.seat} onClose={() => setSheet(undefined)} />}
            {sheet === "chat" && (
              <Sheet title="Chat" onClose={() => setSheet(undefined)}>
                <Watchers />
                <Chat />
              </Sheet>
            )}
          </>
        ),
      }}
    />
  );
}

/** A line that shows for a moment. One that is in sight elsewhere is only read out. */
function useFlash(): [ComponentChildren, (line: ComponentChildren, unseen?: boolean) => void] {
  const [flash, setFlash] = useState<ComponentChildren>();
  useEffect(() => {
    const timer = setTimeout(() => setFlash(undefined), BRIEFLY);
    return () => clearTimeout(timer);
  }, [flash]);
  return [flash, (line, unseen) => setFlash(line && <p class={unseen ? "unseen" : ""}>{line}</p>)];
}

function useUnread(id: string, messages: Message[], inSight: boolean): number {
  const [read, setRead] = useState(() => recall<number>(`read.${id}`) ?? -1);
  const last = messages.at(-1)?.number;
  useEffect(() => {
    if (!inSight || last === undefined) return;
    setRead(last);
    remember(`read.${id}`, last);
  }, [inSight, last]);
  return messages.filter(({ number }) => number > read).length;
}
