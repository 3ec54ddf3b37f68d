import type { FunctionComponent } from "preact";
import { useLoaded } from "../api/useLoaded.ts";
import { Notice } from "../ui/Notice.tsx";

interface Props {
  /** What the page is called in an error message, such as "The card editor". */
  name: string;
  load: () => Promise<{ default: FunctionComponent<{ id: string }> }>;
  /** The id in the page's address, if it has one. */
  id?: string;
}

/** A page whose code is downloaded only when somebody opens it. */
export function LazyPage({ name, load, id = "" }: Props) {
  const [page, error] = useLoaded(name, load);
  if (page) return <page.default id={id} />;
  return error ? (
    <Notice title={`${name} cannot be opened`}>
      <p role="alert">The server is not answering. Is Capetable still running?</p>
    </Notice>
  ) : null;
}
