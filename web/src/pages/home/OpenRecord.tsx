import { useRef, useState } from "preact/hooks";
import { openRecord } from "../../features/records/requests.ts";

/** Opens a record file in the replay. */
export function OpenRecord() {
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");

  const open = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setBusy(true);
    setError("");
    openRecord(file)
      .then((id) => location.assign(`/t/${id}/replay`))
      .catch((problem: Error) => setError(`${file.name} cannot be opened. ${problem.message}`))
      .finally(() => {
        setBusy(false);
        // Reset the input, so that the same file can be chosen again after it is fixed.
        input.value = "";
      });
  };
  return (
    <div class="open-record">
      <button type="button" class="button plain" disabled={busy} onClick={() => picker.current?.click()}>
        Open a record
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
      {error && (
        <p class="banner" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
