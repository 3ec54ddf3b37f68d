"""The registry of games. A new game is a folder here and a line in `GAMES`."""

from collections.abc import Mapping
from os import PathLike
from typing import Any, Final

from capetable.core.errors import PackError, did_you_mean
from capetable.core.game import Game
from capetable.core.pack_loading import resolve
from capetable.core.packs import other_game
from capetable.core.packs.drafts import Draft
from capetable.core.packs.files import read_path
from capetable.games.smash_masters.game import SmashMasters
from capetable.games.squad_high.game import SquadHigh

GAMES: Final[dict[str, type[Game]]] = {
    SmashMasters.name: SmashMasters,
    SquadHigh.name: SquadHigh,
}


def game(name: str, pack: str | PathLike[str] | None = None) -> Game:
    """A game with its standard pack, or with the pack in a folder or a zip file."""
    if name not in GAMES:
        hint = did_you_mean(str(name), GAMES) or f" The games are: {', '.join(GAMES)}."
        raise ValueError(f"There is no game {name!r}.{hint}")
    if pack is None:
        return GAMES[name].with_pack(GAMES[name].standard_pack())
    draft = read_path(pack)
    if draft.data.get("game") in [other for other in GAMES if other != name]:
        raise PackError(draft.locate(other_game(draft.data["game"], name)))
    return from_draft(draft)


def from_draft(draft: Draft | Mapping[str, Any]) -> Game:
    """The game that a pack is for, with the pack made whole. A `PackError` lists every fault."""
    if not isinstance(draft, Draft | Mapping):
        raise PackError("A pack is a table of keys, such as `format`, `game` and `name`.")
    return resolve(draft if isinstance(draft, Draft) else Draft(dict(draft)), GAMES)
