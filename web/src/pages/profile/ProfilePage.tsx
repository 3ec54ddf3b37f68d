import "./profile-page.css";
import { useEffect, useState } from "preact/hooks";
import { currentProfile, PROFILE_EVENTS } from "../../api/profile.ts";
import { myName, writeSetting } from "../../api/settings.ts";
import { AlertSwitch } from "../../features/alerts/AlertSwitch.tsx";
import { RecoveryCode } from "../../features/profile/RecoveryCode.tsx";
import { ButtonLink } from "../../ui/Button.tsx";
import { useEventValue } from "../../ui/useListener.ts";
import { Devices } from "./Devices.tsx";
import { Record } from "./Record.tsx";
import { linkedCode, SignIn } from "./SignIn.tsx";
import { YourData } from "./YourData.tsx";

/** The page at /profile. */
export default function ProfilePage() {
  const id = useEventValue(window, PROFILE_EVENTS, () => currentProfile()?.id);
  const code = useEventValue(window, "hashchange", linkedCode);
  const showsAccount = useEventValue(window, "hashchange", () => location.hash === "#devices");
  useEffect(() => {
    document.title = "Your profile · Capetable";
  }, []);
  return (
    <main class="profile page">
      <header class="row">
        <a class="logo" href="/">
          Capetable
        </a>
        <h1>Your profile</h1>
      </header>
      {(code || !id) && <SignIn key={code} initialCode={code} />}
      {!id && (
        <p class="lead">A profile is made for you with your first game, deck or pack. There is no sign-up.</p>
      )}
      {id && !code && (
        <>
          <nav class="row" aria-label="Parts of your profile">
            <ButtonLink primary={!showsAccount} aria-current={!showsAccount} href="#games">
              Games and rating
            </ButtonLink>
            <ButtonLink primary={showsAccount} aria-current={showsAccount} href="#devices">
              Devices and codes
            </ButtonLink>
          </nav>
          {showsAccount ? (
            <div class="profile-columns">
              <About />
              <Devices />
              <section class="panel left-stack">
                <h2>Notices on this device</h2>
                <p>Hear of your turn, a timer that is running low, a game’s start or end, and a rematch.</p>
                <AlertSwitch />
              </section>
              <SignIn />
              <YourData />
            </div>
          ) : (
            <Record />
          )}
        </>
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
