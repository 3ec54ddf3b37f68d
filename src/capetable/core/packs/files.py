"""Reads and writes drafts as a folder, a zip file or one TOML file. Nothing outside those is read."""

import re
import stat
import zlib
from base64 import b64encode
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import Any, Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from capetable.core.errors import Fault, PackError
from capetable.core.packs import limits
from capetable.core.packs.drafts import Draft, parse
from capetable.core.packs.pictures import SUGGESTION, Shrinker, decoded
from capetable.core.packs.schema_errors import named, without_nulls
from capetable.core.text_files import ZIP, binary_kind

__all__ = ["Draft", "read_folder", "read_path", "read_zip", "write_zip"]

# Notepad adds .txt unless it is told not to.
_TOML: Final = re.compile(r"[^./][^/]*\.toml(\.txt)?", re.IGNORECASE)
_MAIN: Final = re.compile(r"(.*/)?pack\.toml(\.txt)?", re.IGNORECASE)
_PICTURE: Final = re.compile(r"pictures/(?!thumbs\.db|desktop\.ini)([^./][^/]*)", re.IGNORECASE)
_ZIP_ERRORS: Final = (BadZipFile, EOFError, OSError, OverflowError, RuntimeError, ValueError, zlib.error)
_START: Final = "`capetable pack new` starts one."


@dataclass
class _File:
    # From the pack's folder, with forward slashes.
    name: str
    size: int
    # None for a link, a device or the like.
    read: Callable[[], bytes] | None


def read_folder(folder: str | PathLike[str]) -> Draft:
    return _raise_faults(_read(_folder_files(Path(folder))))


def read_zip(data: bytes) -> Draft:
    """Reads a zipped folder, or a single TOML file."""
    return _raise_faults(_read(_zip_files(data, "pack.toml")))


def read_path(path: str | PathLike[str]) -> Draft:
    """Reads a folder or a file. Whatever cannot be read goes into the draft's `faults`."""
    path = Path(path)
    try:
        if not path.is_file():
            return _read(_folder_files(path))
        if _MAIN.fullmatch(path.name):
            return _read(_folder_files(path.parent))
        data = _read_file(path, limits.MAX_ZIP_BYTES)
    except OSError as error:
        raise PackError(Fault(f"{path} cannot be read: {error.strerror}.", "Check its name and permissions.")) from None
    return _read(_zip_files(data, path.name if _TOML.fullmatch(path.name) else "pack.toml"))


def write_zip(draft: Mapping[str, Any]) -> bytes:
    """Zips a draft as pack.toml and its pictures. It may have faults, so that work in progress can be kept."""
    from capetable.core.packs.writing import to_toml

    if faults := [named(fault, draft) for fault in limits.value_faults(draft)]:
        raise PackError(*faults)
    data = without_nulls(draft)
    pictures = data.pop("pictures", {})
    if not isinstance(pictures, dict):
        raise PackError(Fault("`pictures` must map file names to base64.", place=("pictures",)))
    files = {"pack.toml": to_toml(data).encode()}
    for name, text in pictures.items():
        if not _PICTURE.fullmatch(f"pictures/{name}") or re.search(r"[\\:]", name) or len(name) > 200:
            raise PackError(Fault(f"{name!r} cannot be the name of a file.", "Give the picture a plain name."))
        if not decoded(text):
            raise PackError(Fault(f"The picture {name!r} is damaged.", SUGGESTION))
        files[f"pictures/{name}"] = decoded(text)
    with ZipFile(out := BytesIO(), "w") as archive:
        for name, content in files.items():
            info = ZipInfo(name)
            info.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(info, content, ZIP_DEFLATED)
    return out.getvalue()


def _raise_faults(draft: Draft) -> Draft:
    if draft.faults:
        raise PackError(*draft.faults)
    return draft


def _read(files: list[_File]) -> Draft:
    texts = [file for file in files if _TOML.fullmatch(file.name)]
    pictures = sorted((file for file in files if _PICTURE.fullmatch(file.name)), key=lambda file: file.name)
    if sum(file.size for file in texts) > limits.MAX_TOML_BYTES:
        raise PackError(
            Fault(f"A pack's text is at most {limits.MAX_TOML_BYTES // 10**6} MB.", "Is this the right file?")
        )
    if len(pictures) > limits.MAX_PICTURES:
        raise PackError(Fault(f"A pack holds up to {limits.MAX_PICTURES} pictures.", "Take some out of pictures/."))

    contents, faults = {}, []
    for file in texts:
        try:
            contents[file.name] = _content(file)
        except ValueError as error:
            faults.append(Fault(f"This file {error}.", "Put a plain copy of it in the pack.", file.name))
    draft = parse(contents)
    draft.faults += faults

    shrinker = Shrinker(len(pictures))
    for file in pictures:
        name = limits.printable(file.name.partition("/")[2])
        try:
            fitted = shrinker.fit(_content(file))
            draft.data.setdefault("pictures", {})[name] = b64encode(fitted).decode()
        except ValueError as error:
            draft.unusable[name] = str(error)
    return draft


def _content(file: _File) -> bytes:
    if file.read is None:
        raise ValueError("is a link or a device, and a pack reads nothing outside its folder")
    if file.size > limits.MAX_FILE_BYTES:
        raise ValueError(f"is larger than {limits.MAX_FILE_BYTES // 10**6} MB")
    try:
        return file.read()
    except _ZIP_ERRORS:
        raise ValueError("cannot be read: it is damaged or locked") from None


def _read_file(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most + 1)


def _folder_files(folder: Path) -> list[_File]:
    files = []
    try:
        paths = list(folder.iterdir()) if folder.is_dir() else []
        if not any(_MAIN.fullmatch(path.name) for path in paths):
            raise PackError(Fault(f"{folder} is not a pack: it has no pack.toml.", _START))
        for inner in [path for path in paths if path.name.lower() == "pictures" and path.is_dir()]:
            if inner.resolve().parent != folder.resolve() or inner.is_symlink():
                message = "This folder is a link, and a pack reads nothing outside its own."
                raise PackError(Fault(message, "Put a copy of it in the pack.", inner.name))
            paths += inner.iterdir()
        for path in paths:
            facts = path.lstat()
            if not stat.S_ISDIR(facts.st_mode):
                read = partial(_read_file, path, facts.st_size) if stat.S_ISREG(facts.st_mode) else None
                files.append(_File(path.relative_to(folder).as_posix(), facts.st_size, read))
    except OSError as error:
        raise PackError(Fault(f"{folder} cannot be read: {error.strerror}.", "Check its permissions.")) from None
    return files


def _zip_files(data: bytes, lone_name: str) -> list[_File]:
    too_large = Fault(
        f"A zipped pack holds up to {limits.MAX_FILES} files, of {limits.MAX_ZIP_BYTES // 10**6} MB in all.",
        "Zip only the pack's own folder, with smaller pictures.",
    )
    if not data.strip():
        raise PackError(Fault("This file is empty.", "Choose a zipped pack, or its pack.toml."))
    if not data.startswith((ZIP, b"PK\x05\x06")):
        if kind := binary_kind(data):
            raise PackError(Fault(f"This file is {kind}, not a pack.", "Choose a zipped pack, or its pack.toml."))
        return [_File(lone_name, len(data), lambda: data)]
    # Each file has this mark in the zip's index, which is costly to read when it is huge.
    if len(data) > limits.MAX_ZIP_BYTES or data.count(b"PK\x01\x02") > limits.MAX_FILES:
        raise PackError(too_large)
    try:
        archive = ZipFile(BytesIO(data))
    except _ZIP_ERRORS:
        raise PackError(Fault("This zip file is damaged.", "Zip the pack's folder again.")) from None
    members = {_zipped_name(info): info for info in archive.infolist()}
    if sum(info.file_size for info in members.values()) > limits.MAX_ZIP_BYTES:
        raise PackError(too_large)
    roots = {found[1] or "" for name in members if (found := _MAIN.fullmatch(name)) and "__MACOSX/" not in name}
    if not roots:
        raise PackError(Fault("This zip file is not a pack: it has no pack.toml.", _START))
    root = min(roots, key=len)
    if not all(other.startswith(root) for other in roots):
        raise PackError(Fault("This zip file holds more than one pack.", "Zip each pack's folder by itself."))
    return [
        _File(
            name.removeprefix(root),
            info.file_size,
            None if stat.S_ISLNK(info.external_attr >> 16) else partial(_unzip, archive, info),
        )
        for name, info in members.items()
        if name.startswith(root)
    ]


def _zipped_name(info: ZipInfo) -> str:
    name = info.filename
    if not info.flag_bits & 0x800:
        # macOS writes names in UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _unzip(archive: ZipFile, info: ZipInfo) -> bytes:
    # Python unpacks the other methods without a bound.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile
    with archive.open(info) as file:
        return file.read(info.file_size)
