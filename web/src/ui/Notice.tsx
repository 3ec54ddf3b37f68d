import type { ComponentChildren } from "preact";

export function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="notice">
      <p class="logo">Capetable</p>
      <div class="panel">
        <h1>{title}</h1>
        {children}
        <a class="button plain" href="/">
          Back to the home page
        </a>
      </div>
    </main>
  );
}
