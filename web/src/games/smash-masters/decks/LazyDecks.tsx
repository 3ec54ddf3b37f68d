import { useLoaded } from "../../../api/useLoaded.ts";
import { Notice } from "../../../ui/Notice.tsx";

/** The builder's code is fetched only by those who open it. */
export function LazyDecks() {
  const [loaded, error] = useLoaded("decks", () => import("./DecksPage.tsx"));
  if (loaded) return <loaded.DecksPage />;
  return error ? (
    <Notice title="The deck builder cannot be opened">
      <p role="alert">The server is not answering. Is Capetable still running?</p>
    </Notice>
  ) : null;
}
