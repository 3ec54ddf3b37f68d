"""Detects the format of a pack's pictures from their bytes, and shrinks them to fit in a save."""

import hashlib
import re
import warnings
from base64 import b64decode
from collections.abc import Iterator, Mapping
from io import BytesIO
from typing import TYPE_CHECKING, Final

from capetable.core.errors import Fault
from capetable.core.packs.limits import MAX_PICTURE_BYTES, MAX_PICTURES

if TYPE_CHECKING:
    from PIL.Image import Image

SUGGESTION: Final = "Save it as a PNG, JPEG or WebP file of ordinary size."
LARGEST: Final = 150_000
MAX_SIDE: Final = 1000
MAX_PIXELS: Final = 25_000_000
# A JPEG is unpacked at a fraction of its size, so a phone's largest photo is cheap.
MAX_JPEG_PIXELS: Final = 65_000_000
MAX_PIXELS_IN_ALL: Final = 300_000_000
_SIDES: Final = (800, 640, 480, 360, 240, 160, 96, 48)
_KINDS: Final = {"png": rb"\x89PNG\r\n\x1a\n", "jpeg": rb"\xff\xd8\xff", "webp": rb"RIFF....WEBP"}
_STORED_NAME: Final = re.compile(r"[a-z0-9-]{1,80}\.(png|jpg|webp)")


def media_type(data: bytes) -> str | None:
    return next((f"image/{kind}" for kind, start in _KINDS.items() if re.match(start, data, re.DOTALL)), None)


def stored_name(stem: str, data: bytes) -> str:
    """A name that is safe in an address, and ends as its bytes say. `stem` is a slug."""
    if not re.fullmatch(r"[a-z0-9-]{1,60}", stem):
        stem = hashlib.sha256(stem.encode()).hexdigest()[:12]
    return f"{stem}.{str(media_type(data)).removeprefix('image/').replace('jpeg', 'jpg')}"


def decoded(text: object) -> bytes:
    """Decodes base64. Anything else gives empty bytes."""
    try:
        return b64decode(text, validate=True) if isinstance(text, str) else b""
    except ValueError:
        return b""


def stored_faults(pictures: object) -> Iterator[Fault]:
    """Reports the faults of a whole pack's pictures, which may come from an untrusted save."""
    if not isinstance(pictures, Mapping):
        return
    files = {name: decoded(text) for name, text in pictures.items()}
    if len(files) > MAX_PICTURES or sum(map(len, files.values())) > MAX_PICTURE_BYTES:
        yield Fault(
            f"A pack holds up to {MAX_PICTURES} pictures, of {MAX_PICTURE_BYTES / 1e6} MB in all.", "Drop some."
        )
    for name, data in files.items():
        if not (_STORED_NAME.fullmatch(name) and media_type(data) and stored_name(name.split(".")[0], data) == name):
            yield Fault(f"The picture {name!r} is not what its name says.", SUGGESTION)


class Shrinker:
    """Shrinks pictures, giving each an equal share of the bytes that a pack may hold."""

    def __init__(self, count: int) -> None:
        self.share = min(LARGEST, MAX_PICTURE_BYTES // max(count, 1))
        self.pixels = 0

    def fit(self, data: bytes) -> bytes:
        """Returns the picture shrunk, upright and without its metadata, or raises a `ValueError` that says why not."""
        from PIL import ImageOps

        image = self.open(data)
        try:
            if len(data) <= self.share and max(image.size) <= MAX_SIDE and not image.getexif():
                return data
            as_jpeg = media_type(data) == "image/jpeg"
            if image.mode.startswith("I"):
                image = image.point(lambda value: value / 256)
            image = ImageOps.exif_transpose(image).convert("RGB" if as_jpeg else "RGBA")
            image.info.clear()
            for side in _SIDES:
                image.thumbnail((side, side))
                image.save(out := BytesIO(), "JPEG" if as_jpeg else "WEBP", quality=80)
                if out.tell() <= self.share:
                    break
        except Exception as error:  # Pillow meets a damaged file with errors of many kinds.
            raise ValueError("is damaged") from error
        return out.getvalue()

    def open(self, data: bytes) -> "Image":
        from PIL import Image

        kind = media_type(data)
        if kind is None:
            heic = data[4:8] == b"ftyp"
            raise ValueError("is a HEIC or AVIF photo" if heic else "is not a PNG, JPEG or WebP picture")
        most = MAX_JPEG_PIXELS if kind == "image/jpeg" else MAX_PIXELS
        fault = f"has more than {most // 10**6} million pixels"
        try:
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
                if image.width * image.height <= most:
                    if max(image.size) > MAX_SIDE:
                        image.draft(None, (MAX_SIDE + 1, MAX_SIDE + 1))
                    self.pixels += image.width * image.height
                    if self.pixels <= MAX_PIXELS_IN_ALL:
                        image.load()
                        return image
                    fault = "is one large picture too many for a pack"
        except Image.DecompressionBombError:
            pass
        except Exception as error:
            raise ValueError("is damaged") from error
        raise ValueError(fault)
