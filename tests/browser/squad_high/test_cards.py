from playwright.sync_api import expect

# From a crowded hand on a phone, which holds only Costumes, to the detail sheet.
COSTUME_WIDTHS = [40, 48, 56, 64, 86]
WIDTHS = [104, 126, 150, 210, 250]

CLIPPED = """([selector, widths]) => {
  const cards = [...document.querySelectorAll(selector)];
  const faults = [];
  for (const width of widths) {
    for (const card of cards) card.style.width = `${width}px`;
    for (const card of cards) {
      const frame = card.getBoundingClientRect();
      const fault = (what) => faults.push(`${card.querySelector(".sq-title").textContent}: ${what} at ${width} px`);
      if (Math.abs(frame.height - width * 1.4) > 1) fault("stretched");
      if (card.querySelector(".sq-picture").offsetHeight < width / 6) fault("no room for the picture");
      for (const part of card.querySelectorAll(".sq-title, .sq-body")) {
        const words = document.createRange();
        words.selectNodeContents(part);
        const { left, right, bottom } = words.getBoundingClientRect();
        if (left < frame.left || right > frame.right || bottom > frame.bottom) fault(`${part.className} is clipped`);
      }
    }
  }
  return faults;
}"""

# The home page shows some kinds of card. Taken for Crimes, it shows them all.
ON_SHOW = ("power", "student", "villain", "crime", "costume")


def test_every_card_has_its_picture_and_no_clipped_words(page):
    catalogue = page.request.get("/api/page/games/squad-high/catalogue").json()
    cards = [card for card in catalogue["cards"].values() if card["kind"] != "meetup"]
    for card in cards:
        card["kind"] = card["kind"] if card["kind"] in ON_SHOW else "crime"
    page.route("**/squad-high/catalogue", lambda route: route.fulfill(json=catalogue))
    page.goto("/")
    page.get_by_role("button", name="Super Squad High").click()
    expect(page.locator(".sq-card")).to_have_count(len(cards))
    assert all(card["picture"] for card in cards)
    page.locator("img").evaluate_all("all => all.forEach((each) => (each.loading = 'eager'))")
    # Decoding fails for a picture that did not load.
    page.evaluate("() => Promise.all([document.fonts.ready, ...[...document.images].map((each) => each.decode())])")
    faults = page.evaluate(CLIPPED, [".sq-is-costume", COSTUME_WIDTHS]) + page.evaluate(CLIPPED, [".sq-card", WIDTHS])
    assert not faults, "\n".join(faults)
