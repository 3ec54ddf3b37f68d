import type { ComponentChildren } from "preact";
import { ButtonLink } from "./Button.tsx";

export function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="notice">
      <p class="logo">Capetable</p>
      <div class="panel left-stack">
        <h1>{title}</h1>
        {children}
        <ButtonLink href="/">Back to the home page</ButtonLink>
      </div>
    </main>
  );
}
