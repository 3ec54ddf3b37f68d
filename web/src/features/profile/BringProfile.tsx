import { useState } from "preact/hooks";
import { currentProfile } from "../../api/profile.ts";
import { ButtonLink } from "../../ui/Button.tsx";

/** For the installed app's first start. On an iPhone or iPad it does not share the browser's profile. */
export function BringProfile() {
  const [isNew] = useState(() => matchMedia("(display-mode: standalone)").matches && !currentProfile());
  if (!isNew) return null;
  return (
    <section class="bring-profile panel left-stack">
      <h2>Played in your browser before?</h2>
      <p>
        This app does not have those games yet. In the browser, open <b>Profile</b> and tap{" "}
        <b>Add a device</b> to get a code.
      </p>
      <ButtonLink primary href="/profile">
        Enter the code
      </ButtonLink>
    </section>
  );
}
