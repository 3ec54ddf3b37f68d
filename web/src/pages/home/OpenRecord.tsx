import { useState } from "preact/hooks";
import { openRecord } from "../../features/records/requests.ts";
import { ErrorMessage } from "../../ui/ErrorMessage.tsx";
import { FileButton } from "../../ui/FileButton.tsx";

/** Opens a record file in the replay. */
export function OpenRecord() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");

  const open = (file: File) => {
    setBusy(true);
    setError("");
    openRecord(file)
      .then((id) => location.assign(`/t/${id}/replay`))
      .catch((problem: Error) => setError(`${file.name} cannot be opened. ${problem.message}`))
      .finally(() => setBusy(false));
  };
  return (
    <div class="open-record">
      <FileButton disabled={busy} onFiles={([file]) => open(file)}>
        Open a record
      </FileButton>
      <ErrorMessage banner text={error} />
    </div>
  );
}
