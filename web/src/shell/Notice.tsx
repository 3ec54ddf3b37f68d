import type { ComponentChildren } from "preact";

export function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="notice panel">
      <h1>{title}</h1>
      {children}
      <a href="/">Back to the home page</a>
    </main>
  );
}
