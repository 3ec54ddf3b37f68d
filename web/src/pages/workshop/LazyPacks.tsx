import { useLoaded } from "../../api/useLoaded.ts";
import { Notice } from "../../ui/Notice.tsx";

/** The editor's code is fetched only by those who open it. */
export function LazyPacks() {
  const [loaded, error] = useLoaded("packs", () => import("./PacksPage.tsx"));
  if (loaded) return <loaded.PacksPage />;
  return error ? (
    <Notice title="The card editor cannot be opened">
      <p role="alert">The server is not answering. Is Capetable still running?</p>
    </Notice>
  ) : null;
}
