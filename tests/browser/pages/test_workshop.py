"""The card editor, from the first card typed in to a guest who sees it at the table."""

import io

from browser.controls import HTML, PHONE, SMALL_PHONE, button, check_touch_layout, sit_down
from pack_making import header
from PIL import Image
from playwright.sync_api import expect

# Everything that can be touched, whose box is too small for a finger or lies off the screen.
BAD_SIZES = """() => [...document.querySelectorAll("main :is(a, button, select, input, textarea)")].flatMap((each) => {
  const { width, height, right } = each.getBoundingClientRect();
  const tall = each.type === "checkbox" ? height : Math.min(width, height);
  return width && (tall < 39.95 || right > innerWidth) ? [each.outerHTML.slice(0, 90)] : [];
})"""
# The board's spaces that reach outside their Location, were they all open at once.
OVERFLOWING = """() => [...document.querySelectorAll(".sq-neighborhood .sq-space")].flatMap((each) => {
  each.classList.remove("other-time");
  const [inner, outer] = [each, each.closest(".sq-place, .sq-neighborhood")].map((el) => el.getBoundingClientRect());
  return inner.left < outer.left - 2 || inner.right > outer.right + 2 ? [each.ariaLabel] : [];
})"""


def photo():
    Image.new("RGB", (2400, 1800), "orange").save(out := io.BytesIO(), "JPEG")
    return {"name": "IMG 0042.JPG", "mimeType": "image/jpeg", "buffer": out.getvalue()}


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def start_a_pack(page, title):
    page.get_by_role("region", name=title).get_by_role("button", name="Start a pack").click()


def width_of(picture):
    return picture.evaluate("each => each.decode().then(() => each.naturalWidth)")


def test_an_owner_makes_a_card_with_a_photo_and_a_guest_sees_it(new_page):
    page = new_page(SMALL_PHONE, touch=True)
    page.goto("/")
    link(page, "Card editor").click()
    start_a_pack(page, "Smash Masters")
    page.get_by_label("Pack’s name").fill(HTML)
    button(page, "New Character").click()
    preview = page.locator(".preview")

    # On its way the name is another card's, whose Super and deck must not follow.
    page.get_by_label("Name", exact=True).fill("Cat Lady")
    expect(page.get_by_text("Another card has that name.")).to_be_visible()
    page.get_by_label("Name", exact=True).fill("Cat Lady’s <i>Aunt")
    page.locator("input[type=file]").set_input_files(photo())
    expect(preview.locator("img[src^='blob:']")).to_be_visible()

    page.get_by_label("First choose").select_option(label="a Character")
    expect(page.get_by_role("alert")).to_contain_text("chose")
    page.reload()
    page.get_by_label("Narrow it down").select_option(label="on a rival team")
    page.get_by_label("What it does").select_option("stun")
    page.get_by_label("Add to the sentence").select_option(label="unless a Smash is played")
    button(page, "Add a step").click()
    page.get_by_label("How many", exact=True).fill("11")
    expect(page.locator(".step").nth(1).get_by_role("alert")).to_contain_text("too large")
    page.get_by_label("How many", exact=True).fill("4")
    expect(preview).to_contain_text("Stun a rival Character unless its player plays a Smash. Draw 4 cards.")
    button(page, "Remove: Step 1").click()
    button(page, "Undo").click()
    expect(page.locator(".step")).to_have_count(2)
    check_touch_layout(page)
    assert not page.evaluate(BAD_SIZES)

    link(page, "Done").click()
    expect(page.get_by_text("A new card is not dealt until a deck holds it.")).to_be_visible()
    link(page, "Put Cat Lady’s <i>Aunt in a deck").click()
    button(page, "Write their Super").click()
    # A Super takes its Character along, or it could never be played.
    page.get_by_label("In place of").select_option("Chillax")
    button(page, "Put it in").click()
    expect(page.get_by_text("It is in deck A.")).to_be_visible()
    page.get_by_role("link", name="Its Character").click()
    expect(page.get_by_role("link", name="Their Super")).to_be_visible()
    expect(page.get_by_text("It is in deck A.")).to_be_visible()
    link(page, "Done").click()
    expect(page.locator(".pack-panel")).not_to_contain_text("not dealt")
    with page.expect_download() as download:
        button(page, "Download").click()
    button(page, "Play with it").click()
    expect(page.locator(".deck-cards")).to_contain_text("Cat Lady’s <i>Aunt")
    button(page, "Play with friends").click()
    sit_down(page, "Sam", "A")

    guest = new_page()
    guest.goto(page.url)
    expect(guest.locator(".lobby-header")).to_contain_text(f"Pack: {HTML}")
    sit_down(guest, "Noor", "A")
    button(page, "Start the game").click()
    expect(guest.locator(".top-bar")).to_contain_text(f"Pack: {HTML}")
    card = guest.locator("main .card", has_text="Cat Lady’s <i>Aunt").first
    assert width_of(card.locator("img")) == 480

    # The file is the pack too.
    guest.goto("/")
    guest.locator(".pack-picker input").set_input_files(download.value.path())
    expect(guest.locator(".deck-cards")).to_contain_text("Draw 4 cards.")
    stand_in = guest.locator(".deck-cards .card", has_text="Aunt’s Super").locator("img")
    assert width_of(stand_in) > 0


def test_an_owner_changes_the_city_and_it_fits_a_phone(new_page):
    page = new_page(PHONE, touch=True)
    page.goto("/packs")
    start_a_pack(page, "Squad High")
    link(page, "Board").click()
    page.get_by_role("link", name="Hillside").first.click()
    page.get_by_label("Name", exact=True).first.fill("Upper Whittlesford-on-the-Marsh")
    button(page, "Add a Location").click()
    third = page.get_by_role("group", name="Location 3")
    third.get_by_label("Name").fill("Municipal Swimming Baths")
    third.get_by_role("button", name="Pick a drawing").click()
    button(page, "boardwalk").click()
    expect(page.locator(".preview .sq-card")).to_have_count(4)
    assert not page.evaluate(BAD_SIZES)
    link(page, "Next").click()
    button(page, "Remove: Location 2").click()
    link(page, "Done").click()
    link(page, "Numbers").click()
    page.get_by_label("Damage tokens").fill("7")
    assert not page.evaluate(BAD_SIZES)
    button(page, "Play with it").click()
    button(page, "Play").click()

    page.locator(".sq-city").wait_for(state="attached")
    page.set_viewport_size(SMALL_PHONE)
    counts = [hood.locator(".sq-place").count() for hood in page.locator(".sq-neighborhood").all()]
    assert counts == [3, 1, 2, 2]
    expect(page.get_by_role("region", name="Upper Whittlesford")).to_contain_text("Municipal Swimming Baths")
    assert not page.evaluate(OVERFLOWING)
    check_touch_layout(page)


def test_the_editor_loses_no_steps_and_tags_cards_by_what_they_are(page):
    page.goto("/packs")
    start_a_pack(page, "Smash Masters")
    button(page, "New Character").click()
    page.get_by_label("First choose").select_option(label="a Character")
    page.get_by_label("Narrow it down").select_option(label="on a rival team")
    page.get_by_label("What it does").select_option("stun")
    page.get_by_label("Add to the sentence").select_option(label="unless a Smash is played")
    for label, away, back in (("What it does", "draw", "stun"), ("First choose", "", "…")):
        page.get_by_label(label).select_option(away)
        page.get_by_label(label).select_option(back)
    for kind in ("Always holds", "Goes off when…", "Takes a turn"):
        page.get_by_role("radio", name=kind).check()
    expect(page.locator(".preview")).to_contain_text("Stun a rival Character unless its player plays a Smash.")
    link(page, "Done").click()

    # The last is renamed and the first removed, so that every card stands in another's place.
    link(page, "Stories").click()
    page.locator(".tile").last.click()
    page.get_by_label("Name", exact=True).fill("Renamed 猫")
    link(page, "Next").click()
    button(page, "Remove from the pack").click()
    button(page, "Yes, remove").click()
    button(page, "New Story").click()
    link(page, "Done").click()
    tagged = page.locator(".tile:has(> .tag)")
    expect(tagged).to_contain_text(["New Story", "Renamed"])
    expect(tagged.locator("> .tag")).to_have_text(["New", "Changed"])


def test_an_owner_writes_a_squad_high_ability_on_a_phone(new_page):
    page = new_page(SMALL_PHONE, touch=True)
    page.goto("/packs")
    start_a_pack(page, "Squad High")
    link(page, "Heroes").click()
    page.get_by_role("link", name="Flight").first.click()
    button(page, "Add: Ability").click()
    ability, preview = page.get_by_role("group", name="Ability 3"), page.locator(".preview")
    ability.get_by_label("Do", exact=True).select_option("reroll")
    ability.get_by_label("How many").fill("2")
    ability.get_by_label("Add to this Step").select_option(label="Only if")
    ability.get_by_label("Count", exact=True).select_option("bruises")
    expect(preview).to_contain_text("If you have at least 1 Bruise, reroll 2 dice.")
    ability.get_by_label("When").select_option("night")
    expect(ability.get_by_role("alert")).to_contain_text("needs Dangers")
    ability.get_by_label("Do", exact=True).select_option("reach")
    expect(preview).to_contain_text("for the rest of the Day, you can use Teamwork in any neighborhood.")
    check_touch_layout(page)
    assert not page.evaluate(BAD_SIZES)


def test_a_power_of_format_1_keeps_its_named_abilities_and_takes_a_new_one(page):
    page.goto("/packs")
    text = 'format = 1\ngame = "squad-high"\nname = "Old"\nextends = "standard"\n'
    text += '[[power]]\nname = "Flight"\nabilities = { beam = 1 }'
    page.locator("input[type=file]").first.set_input_files(
        {"name": "pack.toml", "mimeType": "text/plain", "buffer": text.encode()}
    )
    link(page, "Heroes").click()
    page.get_by_role("link", name="Flight").first.click()
    page.get_by_label("Cost: Play a Zap on any task").fill("3")
    button(page, "Add: Ability").click()
    expect(page.locator(".preview")).to_contain_text("3 Beam. Play a Zap")
    expect(page.locator(".preview")).to_contain_text("1 New ability. Stop a Danger.")


def test_letters_that_cannot_be_printed_are_named_before_the_download(page):
    page.goto("/packs")
    start_a_pack(page, "Squad High")
    page.locator(".tile").first.click()
    page.get_by_label("Name", exact=True).fill("Lucky 猫")
    link(page, "Done").click()
    button(page, "Print").click()
    expect(page.get_by_role("dialog").get_by_role("link")).to_have_text("Lucky 猫: 猫")


# Whether the picture in the form has any of each colour.
COLOURS = """async (picture) => {
  await picture.decode();
  const pen = new OffscreenCanvas(1, 360).getContext("2d");
  pen.drawImage(picture, -240, 0);
  const column = pen.getImageData(0, 0, 1, 360).data;
  return [0, 1, 2].map((part) => column.some((value, at) => at % 4 === part && value > 240));
}"""


def test_a_portrait_keeps_its_head_and_its_crop_moves_by_pointer_and_by_key(page):
    # Red hair at the very top, a green chin at three quarters, and blue feet.
    portrait = Image.new("RGB", (900, 1600))
    for colour, top in (("red", 0), ("lime", 1140), ("blue", 1540)):
        portrait.paste(colour, (0, top, 900, top + 60))
    portrait.save(out := io.BytesIO(), "PNG")
    page.goto("/packs")
    start_a_pack(page, "Smash Masters")
    button(page, "New Character").click()
    page.locator("input[type=file]").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": out.getvalue()}
    )
    picture = page.locator(".picture-field > img")
    assert picture.evaluate(COLOURS) == [True, True, False]

    def after(move):
        before = picture.get_attribute("src")
        button(page, "Crop").click()
        move()
        button(page, "Close").click()
        expect(picture).not_to_have_attribute("src", before)
        return picture.evaluate(COLOURS)

    canvas = page.locator(".cropper canvas")
    assert after(lambda: canvas.drag_to(canvas, target_position={"x": 200, "y": 5})) == [False, True, True]
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")
    page.reload()
    assert after(lambda: page.get_by_label("Down").press("Home")) == [True, True, False]


def test_a_pack_of_format_1_is_compared_with_the_first_edition_until_its_owner_moves_it(new_page):
    page = new_page(PHONE)
    page.goto("/packs")
    text = header() + '[[story]]\nname = "Plot Hole!"\nsteps = [{ do = "draw", count = 9 }]'
    page.locator("input[type=file]").first.set_input_files(
        {"name": "pack.toml", "mimeType": "text/plain", "buffer": text.encode()}
    )
    link(page, "Stories").click()
    changed, move = page.get_by_text("Changed", exact=True), button(page, "Move to the second edition")
    expect(changed).to_have_count(1)
    check_touch_layout(page)
    move.click()
    expect(move).to_be_hidden()
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")
    expect(changed).to_have_count(1)
    expect(page.get_by_text("Draw 9 cards.")).to_be_visible()
    expect(page.get_by_text("Errors to fix")).to_be_hidden()
    button(page, "Undo").click()
    expect(move).to_be_visible()
