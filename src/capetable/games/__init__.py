"""The registry of games. A new game is a folder here and a line in `GAMES`."""

from functools import cache
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Final

from capetable.core.errors import did_you_mean
from capetable.core.game import Game
from capetable.core.packs import Pack, read_pack
from capetable.games.smash_masters.game import SmashMasters
from capetable.games.squad_high.game import SquadHigh

GAMES: Final[dict[str, type[Game]]] = {
    SmashMasters.name: SmashMasters,
    SquadHigh.name: SquadHigh,
}


def game(name: str, pack: str | PathLike[str] | None = None) -> Game:
    """A game with its standard pack, or with the pack in a folder."""
    if name not in GAMES:
        hint = did_you_mean(str(name), GAMES) or f" The games are: {', '.join(GAMES)}."
        raise ValueError(f"There is no game {name!r}.{hint}")
    return GAMES[name].with_pack(_standard_pack(name) if pack is None else read_pack(Path(pack)))


@cache
def _standard_pack(name: str) -> Pack:
    return read_pack(files(__name__) / name.replace("-", "_") / "standard")
