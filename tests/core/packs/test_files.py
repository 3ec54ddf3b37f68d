"""Packs as people save and zip them, their pictures, and all that a pack may not do."""

import os
import random
import stat
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from contract.playing import play_out
from pack_making import DRAW, EXAMPLE_PACKS, cards, draft, encoded, faults_of, folder_of, header, picture
from PIL import Image

import capetable
from capetable.core.packs import limits
from capetable.core.packs.files import read_folder, read_path, read_zip, write_zip
from capetable.games import GAMES, from_draft
from capetable.tables.limits import RECORD_BYTES

STORY = '[[story]]\nname = "Café – “Olé”"\nsteps = [{ do = "draw" }]\n'  # noqa: RUF001 - as Word writes a dash
TEXT = header() + STORY


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(out := BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def refusal(read, source):
    with pytest.raises(capetable.PackError) as error:
        from_draft(read(source))
    return str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(("name", "ending"), [("pack.toml", "\r\n"), ("Pack.TOML.txt", "\r")])
def test_whatever_notepad_saves_loads(tmp_path, encoding, name, ending):
    folder_of(tmp_path, {name: TEXT.replace("\n", ending).encode(encoding)})
    assert read_folder(tmp_path) == read_zip(TEXT.encode())


@pytest.mark.parametrize("root", ["", "My Pack/", "My Pack\\", "a/b/"])
def test_a_zipped_folder_loads_with_its_litter(tmp_path, root):
    files = {"pack.toml": header(), "more.toml": STORY + 'picture = "Mon Héros"', "pictures/Mon Héros.PNG": picture()}
    litter = {"__MACOSX/._pack.toml": "\0", ".DS_Store": "\0", "pictures/Thumbs.db": "\0", "../outside.toml": "["}
    (tmp_path / "a.zip").write_bytes(zipped({root + name: each for name, each in {**files, **litter}.items()}))
    game = capetable.game("smash-masters", pack=tmp_path / "a.zip")
    assert game.pack == capetable.game("smash-masters", pack=folder_of(tmp_path / "folder", files)).pack
    assert game.pack.pictures == {cards(game)["cafe-ole"]["picture"]: picture()} == {"mon-heros.png": picture()}


def test_every_fault_is_listed_with_its_file_line_card_and_a_suggestion(tmp_path):
    more = """# [[story]] in a comment
[[story]]
name = "One"
flavour = '''two
[[lines]]'''
steps = [
  { do = "draw" }, # ]
  { do = "stun", on = { teem = "rival" } },
]
[[character]]
name = "Chillax"
[character.power]
always = "tuff"
[[super]]
name = "Two"
character = "Chilax"
picture = "none.png"
steps = [{ do = "draw", count = 99 }]
"""
    faults = faults_of(read_folder(folder_of(tmp_path, {"pack.toml": TEXT, "z.toml": more})))
    assert [(each.file, each.line, each.card.name, each.path) for each in faults] == [
        ("z.toml", 8, "One", ("steps", 1, "on", "teem")),
        ("z.toml", 13, "Chillax", ("power", "always")),
        ("z.toml", 16, "Two", ("character",)),
        ("z.toml", 17, "Two", ("picture",)),
        ("z.toml", 18, "Two", ("steps", 0, "count")),
    ]
    assert all(each.suggestion for each in faults)


def test_a_file_that_cannot_be_parsed_does_not_hide_the_faults_of_the_others(tmp_path):
    files = {"a.toml": "\n[[story]]\nname = “X”", "b.toml": "x = Magic", "pack.toml": TEXT + "colour = 1"}
    faults = faults_of(read_path(folder_of(tmp_path, files)))
    assert [(each.file, each.line) for each in faults] == [("a.toml", 3), ("b.toml", 1), ("pack.toml", 8)]
    assert "straight quotes" in faults[0].suggestion


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_nothing_outside_the_folder_is_read(tmp_path):
    outside = folder_of(tmp_path / "outside", {"secret.toml": "hush = 1", "a.png": picture()})
    folder = folder_of(tmp_path / "pack", {"pack.toml": TEXT + 'picture = "a.png"', "pictures/b.png": picture()})
    (folder / "link.toml").symlink_to(outside / "secret.toml")
    (folder / "pictures" / "a.png").symlink_to(outside / "a.png")
    os.mkfifo(folder / "pipe.toml")
    faults = faults_of(read_path(folder))
    assert [(each.file, "is a link or a device" in each.message) for each in faults] == [
        (name, True) for name in ("link.toml", "pack.toml", "pipe.toml")
    ]
    linked = folder_of(tmp_path / "linked", {"pack.toml": TEXT})
    (linked / "pictures").symlink_to(outside)
    assert "is a link" in refusal(read_folder, linked)
    for name in ("../outside/a.png", str(outside / "a.png")):
        assert "no picture" in refusal(
            read_folder, folder_of(tmp_path / "up", {"pack.toml": f"{TEXT}picture = {name!r}"})
        )
    link = ZipInfo("more.toml")
    link.external_attr = stat.S_IFLNK << 16
    assert "is a link" in refusal(read_zip, zipped({"pack.toml": TEXT, link: "../x"}))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (picture(), "a picture, not a pack"),
        (b"%PDF-1.4\n" + b"0 obj [" * 40, "a PDF, not a pack"),
        (b"{\\rtf1 " + b"{" * 40, "rich text, not a pack"),
        (b"RIFF\0\0\0" + b"a." * 40, "not a plain text file"),
        (b"Dear Sam, here at last are the cards from my box that I told you about.", "This line is not TOML"),
        (zipped({"pack.toml": TEXT})[:-30], "damaged"),
        (zipped({"notes.txt": ""}), "no pack.toml"),
        (zipped({"a/pack.toml": TEXT, "b/pack.toml": TEXT}), "more than one pack"),
        (zipped({"pack.toml": TEXT}, ZIP_BZIP2), "cannot be read"),
        (zipped({"pack.toml": TEXT + " " * limits.MAX_TOML_BYTES}), "at most 1 MB"),
        (zipped({str(n): "" for n in range(limits.MAX_FILES + 1)}), "up to 1000 files"),
        (b"a = " + b"[" * 5000, "nested more than 12 deep"),
        (b"a = " + b"{a=" * 5000, "nested more than 12 deep"),
        (b"a." * 100_000 + b"a = 1", "nested more than 12 deep"),
        (b"a = " + b"9" * 5000, "too long"),
        (b"a = 0x" + b"f" * 5000, "out of all range"),
        (b"a = nan", "out of all range"),
        (b"a = [" + b"1," * 251 + b"]", "251 items, which is too many"),
        (b"a = [" + (b"[" + b"1," * 250 + b"],") * 201 + b"]", "more than 50,000 values"),
        (TEXT.encode() + b'flavour = "\\u001b[2J"', "unprintable character '\\x1b'"),
        (TEXT.encode() + b'flavour = "' + b"a" * limits.MAX_TEXT + b'"', "more than 500 kB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_pack_or_too_much_is_refused_by_name(data, words):
    assert words in refusal(read_zip, data)


def with_pictures(files):
    stories = [{"name": f"Tale {n}", "picture": name, "steps": DRAW} for n, name in enumerate(files)]
    return draft(story=stories, pictures={name: encoded(data) for name, data in files.items()})


def test_a_phone_photo_is_shrunk_set_upright_and_loses_its_notes():
    notes = Image.Exif()
    notes.update({0x0112: 6, 0x010E: "at home"})
    game = from_draft(
        with_pictures({"IMG 0001.png": picture("JPEG", (4000, 3000), exif=notes), "猫.webp": picture("WEBP")})
    )
    photo = game.pack.pictures["img-0001.jpg"]
    assert Image.open(BytesIO(photo)).size == (600, 800)
    assert b"at home" not in photo
    assert [name.isascii() for name in game.pack.pictures] == [True, True]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"<svg onload='x'/>", "is not a PNG, JPEG or WebP"),
        (picture("GIF"), "is not a PNG, JPEG or WebP"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (picture()[:50], "is damaged"),
        (picture("JPEG").replace(b"\x08\x00\x1e\x00\x28", b"\x08\x23\x00\x23\x00"), "million pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_is_told_by_its_bytes(data, words):
    (fault,) = faults_of(with_pictures({"a.png": data}))
    assert words in fault.message


def test_a_save_cannot_bring_a_page_as_a_picture():
    game = from_draft(with_pictures({"a.png": picture()}))
    save = game.new(2, seed=1).to_json().replace(encoded(picture()), encoded(b"<html>"))
    with pytest.raises(capetable.SaveError, match="not what its name says"):
        game.load(save)


def test_pictures_share_the_room_so_that_a_save_of_the_largest_pack_is_still_a_record():
    chance = random.Random(1)
    files = {}
    for n in range(12):
        Image.frombytes("RGB", (220, 220), chance.randbytes(220 * 220 * 3)).save(out := BytesIO(), "PNG")
        files[f"{n}.png"] = out.getvalue()
    assert sum(map(len, files.values())) > limits.MAX_PICTURE_BYTES
    game = from_draft(with_pictures(files))
    assert len(game.pack.pictures) == 12
    state = play_out(game.new(8, seed=1), chance)
    played = len(state.to_json()) - len(game.pack.text)
    assert limits.MAX_TEXT + limits.MAX_PICTURE_BYTES * 4 / 3 + 3 * played < RECORD_BYTES
    assert capetable.game("smash-masters").load(state.to_json()).game.pack.pictures == game.pack.pictures


def test_a_written_pack_reads_back_equal():
    examples = [read_folder(folder).data for folder in EXAMPLE_PACKS]
    for data in [*examples, *(capetable.game(name).pack.data for name in GAMES)]:
        assert read_zip(write_zip(data)).data == data
    with pytest.raises(capetable.PackError, match="cannot be the name of a file"):
        write_zip(with_pictures({"../a.png": picture()}))
