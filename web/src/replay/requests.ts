const LARGEST_RECORD = 4_000_000;

/** Send a record file as it is, and give the id of the table that now holds it. */
export async function openRecord(file: File): Promise<string> {
  if (file.size > LARGEST_RECORD) throw new Error("It is over 4 MB, which no record is.");
  const response = await fetch("/api/page/records", { method: "POST", body: file }).catch(() => {
    throw new Error("The server is not answering. Is Capetable still running?");
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.detail ?? `The server answered ${response.status}.`);
  return answer.id;
}
