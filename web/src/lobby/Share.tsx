import { useRef, useState } from "preact/hooks";
import { request } from "../api/client.ts";
import type { Address, QrCode } from "../api/schema.ts";
import { useLoaded } from "../api/useLoaded.ts";

const isLoopback = (origin: string) =>
  /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(new URL(origin).hostname);

interface Props {
  path: string;
  label: string;
  /** The table's short code. */
  code?: string;
}

/** An address on this server, as other devices reach it: to copy, and to scan. */
export function Share({ path, label, code }: Props) {
  const [address, addressError] = useLoaded("address", () => request<Address>("/page/address"));
  const origin = address && (address.url ?? location.origin).replace(/\/$/, "");
  const link = origin && origin + path;
  const [qr] = useLoaded(link, () => request<QrCode>("/page/qr", undefined, { text: link }));
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  if (!origin || !link) return <p role="status">{addressError}</p>;

  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied("Copied!");
    } catch {
      // Plain http has no clipboard API.
      setCopied(document.execCommand("copy") ? "Copied!" : "It is selected: copy it by hand.");
    }
  };
  return (
    <div class="share">
      <svg
        class="qr"
        role="img"
        aria-label={`${label}, as a QR code`}
        viewBox={`0 0 ${qr?.size ?? 1} ${qr?.size ?? 1}`}
      >
        <path d={qr?.path} />
      </svg>
      <div>
        {code ? (
          <p>
            Scan this, or open <b>{new URL(origin).host}</b> and give the code <b class="code">{code}</b>
          </p>
        ) : (
          <p>Scan this with the other device, or send yourself the link.</p>
        )}
      </div>
      <div class="field">
        <input ref={field} readOnly aria-label={label} value={link} onFocus={() => field.current?.select()} />
        <button type="button" class="button" onClick={copy}>
          Copy
        </button>
        <b role="status">{copied}</b>
      </div>
      {isLoopback(origin) && (
        <p class="caution">
          This link works on this computer only. For other devices, start Capetable with <code>--lan</code>.
        </p>
      )}
    </div>
  );
}
