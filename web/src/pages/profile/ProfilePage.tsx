import "./profile-page.css";
import { useEffect, useState } from "preact/hooks";
import { currentProfile, PROFILE_EVENTS } from "../../api/profile.ts";
import { myName, writeSetting } from "../../api/settings.ts";
import { RecoveryCode } from "../../features/profile/RecoveryCode.tsx";
import { useEventValue } from "../../ui/useListener.ts";
import { Devices } from "./Devices.tsx";
import { linkedCode, SignIn } from "./SignIn.tsx";
import { YourData } from "./YourData.tsx";

/** The page at /profile. */
export default function ProfilePage() {
  const id = useEventValue(window, PROFILE_EVENTS, () => currentProfile()?.id);
  const [code] = useState(linkedCode);
  useEffect(() => {
    document.title = "Your profile · Capetable";
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, []);
  return (
    <main class="profile page">
      <header class="row">
        <a class="logo" href="/">
          Capetable
        </a>
        <h1>Your profile</h1>
      </header>
      {(code || !id) && <SignIn initialCode={code} />}
      {!id && (
        <p class="lead">A profile is made for you with your first game, deck or pack. There is no sign-up.</p>
      )}
      {id && !code && (
        <div class="account">
          <About />
          <Devices />
          <SignIn />
          <YourData />
        </div>
      )}
    </main>
  );
}

function About() {
  const [name, setName] = useState(myName);
  return (
    <section class="panel stack">
      <h2>You</h2>
      <label class="field">
        <b>Your name</b>
        <input
          maxLength={40}
          autocomplete="nickname"
          value={name}
          onInput={({ currentTarget: { value } }) => {
            setName(value);
            writeSetting("name", value.trim());
          }}
        />
      </label>
      <p>
        This server keeps your games, settings, decks and packs. There is no password, so a recovery code is
        the way back if you lose all your devices.
      </p>
      <RecoveryCode />
    </section>
  );
}
