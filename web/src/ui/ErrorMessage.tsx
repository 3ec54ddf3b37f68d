/** An error beside the control that caused it, or as a `banner` across the page. It is absent if there is no text. */
export function ErrorMessage({ text, banner }: { text?: string | false; banner?: boolean }) {
  return text ? (
    <p class={banner ? "banner" : "problem"} role="alert">
      {text}
    </p>
  ) : null;
}
