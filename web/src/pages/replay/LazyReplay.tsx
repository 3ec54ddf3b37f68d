import { useLoaded } from "../../api/useLoaded.ts";
import { Notice } from "../../ui/Notice.tsx";

/** The replay's code is fetched only by those who open one. */
export function LazyReplay({ id }: { id: string }) {
  const [loaded, error] = useLoaded("replay", () => import("./ReplayPage.tsx"));
  if (loaded) return <loaded.ReplayPage id={id} />;
  return error ? (
    <Notice title="This replay cannot be opened">
      <p role="alert">The server is not answering. Is Capetable still running?</p>
    </Notice>
  ) : null;
}
