"""Smash Masters' cards at every size, and their detail sheets."""

import pytest
from playwright.sync_api import expect

# From a crowded phone to the detail sheet, and each width at which a card gains more text.
WIDTHS = [36, 40, 44, 48, 56, 62, 68, 76, 90, 111, 112, 120, 128, 136, 146, 160, 172, 210, 250]
# On a crowded phone the rivals' Characters are squat.
SQUARE_WIDTHS = [36, 40, 44, 50, 60, 80]
SQUAT_WIDTHS = [44, 51, 60, 80]

CLIPPED = """([selector, widths, shape]) => {
  const cards = [...document.querySelectorAll(selector)];
  const faults = [];
  for (const width of widths) {
    for (const card of cards) Object.assign(card.style, { width: `${width}px`, aspectRatio: shape });
    for (const card of cards) {
      const frame = card.getBoundingClientRect();
      const face = card.querySelector(".face");
      const fault = (what) => faults.push(`${card.querySelector(".name").textContent}: ${what} at ${width} px`);
      if (face.scrollHeight > face.clientHeight + 1) fault("too tall");
      if (Math.abs(frame.height - width / shape) > 1) fault("stretched");
      for (const part of card.querySelectorAll(".name, .type, .text")) {
        if (!part.offsetWidth) continue;
        const words = document.createRange();
        words.selectNodeContents(part);
        const [inner, outer] = [words.getBoundingClientRect(), part.getBoundingClientRect()];
        const wide = inner.left < outer.left - 0.5 || inner.right > outer.right + 0.5;
        if (wide || part.scrollWidth > part.clientWidth) fault(`${part.className} is too wide`);
        // Only a long name on a small card may shrink further.
        const small = parseFloat(getComputedStyle(part).fontSize) < 11;
        if (small && (width >= 90 || !part.matches(".name"))) fault(`${part.className} is too small to read`);
        if (outer.bottom > frame.bottom - 1) fault(`${part.className} runs off the card`);
      }
    }
  }
  return faults;
}"""


@pytest.fixture
def catalogue(page):
    return page.request.get("/api/page/games/smash-masters/catalogue").json()


def test_every_card_has_its_picture_and_no_clipped_words(page, catalogue):
    page.goto("/")
    names = set()
    faults = set()
    for deck in catalogue["decks"]:
        page.get_by_role("radio", name=f"{deck['name']}: {deck['title']}").check()
        expect(page.get_by_role("heading", name=f"Deck {deck['name']}: Characters")).to_be_visible()
        # Decoding fails for a picture that did not load.
        page.evaluate("() => Promise.all([document.fonts.ready, ...[...document.images].map((each) => each.decode())])")
        names |= set(page.locator(".card .name").all_text_contents())
        faults |= set(page.evaluate(CLIPPED, [".card", WIDTHS, 5 / 7]))
        faults |= set(page.evaluate(CLIPPED, [".card-grid:first-of-type .card", SQUARE_WIDTHS, 1]))
        faults |= set(page.evaluate(CLIPPED, [".card-grid:first-of-type .card", SQUAT_WIDTHS, 1.18]))
    assert names == {card["name"] for card in catalogue["cards"].values()}
    assert not faults, "\n".join(sorted(faults))


def test_the_wordiest_card_of_a_pack_fits_and_its_sheet_gives_it_whole(page, catalogue):
    name = "The Most Remarkably Long-Winded Heroine of Them All, Part II: The Long Way Home"
    text = " ".join(["Knock down each rival Character in the left spot unless its player plays a Smash for it."] * 8)
    catalogue["cards"]["cat-lady"] |= {"name": name, "text": text, "power_name": name}
    page.route("**/smash-masters/catalogue*", lambda route: route.fulfill(json=catalogue))
    page.goto("/")
    card = page.locator(".deck-cards button").first
    expect(card).to_contain_text(name)
    page.evaluate("document.fonts.ready")
    faults = page.evaluate(CLIPPED, [".card:has(.endless)", WIDTHS, 5 / 7])
    assert not faults, "\n".join(faults)
    card.click()
    expect(page.locator("dialog .term").first).to_have_text(text)


def test_a_cards_detail_shows_its_source(page, new_game, catalogue):
    new_game().show(page)
    page.locator('[data-at="stack:dark-unicorn"]').click(button="right")
    card = catalogue["cards"]["dark-unicorn"]
    detail = page.get_by_role("dialog", name=card["name"])
    expect(detail).to_contain_text(card["text"])
    expect(detail.get_by_role("listitem")).to_have_count(len(card["source"]))
    expect(detail).to_contain_text("The name: printed in the rulebook.")
    terms = ["Summon.", "Shield.", "Free attack.", "Free Team-Up.", "Reserves.", "Power.", "Gadget."]
    expect(detail.locator(".term b")).to_have_text(terms)
    detail.locator(".card .suit").click()
    expect(page.locator(".term-tooltip")).to_contain_text("One of the four Power Types")
    page.keyboard.press("Escape")
    expect(detail).to_be_hidden()


def test_a_rivals_discards_can_be_opened(page, find_position, catalogue):
    seat, table = find_position(lambda table: len(table["view"]["players"][1]["discards"]) > 2)
    seat.show(page)
    page.locator(".far .piles").click()
    latest_first = [catalogue["cards"][card]["name"] for card in reversed(table["view"]["players"][1]["discards"])]
    expect(page.locator("dialog .pile-contents").first.locator(".name")).to_have_text(latest_first)
