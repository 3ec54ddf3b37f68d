import { useState } from "preact/hooks";
import { readDocuments } from "../../api/documents.ts";
import { currentProfile } from "../../api/profile.ts";
import { readSetting, writeSetting } from "../../api/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { hasRecoveryCode, RecoveryCode } from "./RecoveryCode.tsx";

const ASK_AGAIN_MS = 14 * 24 * 3600 * 1000;

const isDue = () =>
  !hasRecoveryCode() && Date.now() > (readSetting<number>("recovery-declined") ?? 0) + ASK_AGAIN_MS;

/** Offers a recovery code once there is something to lose: a deck, or what `hasMore` says of games and packs. */
export function RecoveryOffer({ hasMore }: { hasMore: boolean }) {
  const [open, setOpen] = useState(isDue);
  if (!open || !currentProfile() || !(hasMore || readDocuments("deck").size)) return null;
  const close = () => {
    writeSetting("recovery-declined", Date.now());
    setOpen(false);
  };
  return (
    <section class="recovery-offer panel stack">
      <header class="line">
        <h2>Keep it all safe</h2>
        <Button onClick={close}>Close</Button>
      </header>
      <p>If this browser is ever cleared or lost, a recovery code brings back your games, decks and packs.</p>
      <RecoveryCode />
    </section>
  );
}
