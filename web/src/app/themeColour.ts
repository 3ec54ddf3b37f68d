// Colours the browser's toolbars like the page's background, which depends on the theme and the game.
function updateThemeColour(): void {
  const colour = getComputedStyle(document.body).backgroundColor;
  for (const meta of document.querySelectorAll("meta[name=theme-color]"))
    meta.setAttribute("content", colour);
}

updateThemeColour();
document.body.addEventListener(
  "transitionend",
  ({ target }) => target === document.body && updateThemeColour(),
);
