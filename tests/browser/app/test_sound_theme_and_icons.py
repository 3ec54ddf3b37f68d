"""Sound, the flash after a tap, the theme, and the icon for a phone's home screen."""

import io

from browser.controls import PHONE, control, expect_moved_on, pick_all, tap
from browser.tables import main_moves
from PIL import Image
from playwright.sync_api import expect

COUNT_NOTES = """
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
"""


def test_an_attack_is_heard_until_sound_is_switched_off(page, join_bots):
    def attack():
        table = seat.play_until(lambda table: any(" smashes " in move["label"] for move in table["actions"]))
        seat.show(page)
        pick_all(page, next(move["picks"] for move in main_moves(table) if " smashes " in move["label"]))
        expect_moved_on(page, table)

    page.add_init_script(COUNT_NOTES)
    seat = join_bots("smash-masters")
    attack()
    page.wait_for_function("() => window.notes > 0")
    page.get_by_role("button", name="Mute", exact=True).click()

    seat = join_bots("smash-masters")
    attack()
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("dialog").get_by_role("button", name="Unmute")).to_be_visible()
    assert page.evaluate("window.notes") == 0


def test_the_browsers_bars_follow_the_device_the_chosen_theme_and_the_game(page):
    def colour_after(before):
        bars = page.locator("meta[name=theme-color]")
        expect(bars.first).not_to_have_attribute("content", before)
        background = page.evaluate("getComputedStyle(document.body).backgroundColor")
        for each in bars.all():
            expect(each).to_have_attribute("content", background)
        return background

    page.goto("/")
    page.locator("#set-up").wait_for()
    light = colour_after("")
    page.emulate_media(color_scheme="dark")
    dark = colour_after(light)
    page.get_by_label("Theme").select_option("light")
    assert colour_after(dark) == light
    page.reload()
    page.locator("#set-up").wait_for()
    assert colour_after(dark) == light
    page.get_by_role("button", name="Super Squad High").click()
    assert colour_after(light) != dark


def test_the_page_names_opaque_icons_of_the_sizes_that_it_says(page):
    page.goto("/packs")
    manifest = page.request.get(page.locator("link[rel=manifest]").get_attribute("href")).json()
    assert manifest["display"] == "standalone"
    icons = {icon["src"]: icon["sizes"] for icon in manifest["icons"]}
    assert icons[page.locator("link[rel=apple-touch-icon]").get_attribute("href")] == "180x180"
    for source, size in icons.items():
        picture = Image.open(io.BytesIO(page.request.get(source).body())).convert("RGBA")
        assert (f"{picture.width}x{picture.height}", picture.getextrema()[3]) == (size, (255, 255))
        assert picture.getpixel((0, 0)) != picture.getpixel((picture.width // 2, picture.height // 3))
    assert page.request.get("/icon-9999.png").status == 404


def test_a_tap_flashes_in_its_first_frame_and_the_board_follows(new_page, join_bots):
    page = new_page(PHONE, touch=True)
    join_bots("smash-masters").show(page)
    page.evaluate(
        """() => addEventListener("click", () => requestAnimationFrame(() => {
          window.drawn = { flashes: document.querySelectorAll(".tap-flash").length };
        }))"""
    )
    tap(control(page, "stack:cat-lady"))
    assert page.wait_for_function("() => window.drawn").json_value() == {"flashes": 1}
    expect(page.locator(".picked")).to_have_count(1)
    expect(page.locator(".tap-flash")).to_have_count(0)
