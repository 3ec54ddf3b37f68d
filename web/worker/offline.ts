const STYLE = `
  body { display: grid; place-content: center; min-height: 100vh; margin: 0; background: #191a4d; color: white; }
  main { max-width: 24em; padding: 20px; font: 18px/1.4 system-ui, sans-serif; }
  button { padding: 12px 20px; border: 0; border-radius: 8px; background: #ffd23f; color: #16132b; font: inherit; }
`;
const SCRIPT = `document.querySelector("button").onclick = ononline = () => location.reload();`;

/** What is shown in place of any page while the server cannot be reached. It needs no other file. */
export function offlinePage(): Response {
  const nonce = crypto.randomUUID();
  const html = `<!doctype html>
    <html lang="en">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Offline · Capetable</title>
    <style nonce="${nonce}">${STYLE}</style>
    <main>
      <h1>Capetable cannot be reached</h1>
      <p>This device is offline, or the server is not running. Your games are safe on the server.</p>
      <button>Try again</button>
    </main>
    <script nonce="${nonce}">${SCRIPT}</script>`;
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": `default-src 'nonce-${nonce}'; base-uri 'none'; frame-ancestors 'none'`,
  };
  return new Response(html, { status: 503, headers });
}
