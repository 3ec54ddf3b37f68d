"""The registry of games. A new game is a folder here and a line in `GAMES`."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from os import PathLike
from typing import Any, Final

from capetable.core.errors import PackError, did_you_mean
from capetable.core.game import Game
from capetable.core.packs import Pack, other_game
from capetable.core.packs.drafts import Draft, parse
from capetable.core.packs.files import read_path
from capetable.core.packs.resolving import resolve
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
        return GAMES[name].with_pack(_standard_pack(name))
    draft = read_path(pack)
    if draft.data.get("game") in [other for other in GAMES if other != name]:
        raise PackError(draft.locate(other_game(draft.data["game"], name)))
    return from_draft(draft)


def from_draft(draft: Draft | Mapping[str, Any]) -> Game:
    """The game that a pack is for, with the pack made whole. A `PackError` lists every fault."""
    if not isinstance(draft, Draft | Mapping):
        raise PackError("A pack is a table of keys, such as `format`, `game` and `name`.")
    return resolve(draft if isinstance(draft, Draft) else Draft(dict(draft)), GAMES, _standard_pack)


def own_cards(played: Game) -> set[str]:
    """The ids of the cards that a pack adds to the standard one, or changes."""

    def faces(each: Game) -> dict[str, Any]:
        cards: Any = each.catalogue()["cards"]
        # A villain's `tasks` hold a number of the board. What is the card's own is in its text too.
        return {key: {**card, "source": None, "tasks": None} for key, card in cards.items()}

    ours = faces(game(played.name))
    return {key for key, face in faces(played).items() if face != ours.get(key)}


@cache
def _standard_pack(name: str) -> Pack:
    folder = files(__name__) / name.replace("-", "_") / "standard"
    draft = parse({file.name: file.read_bytes() for file in folder.iterdir() if file.name.endswith(".toml")})
    if draft.faults:
        raise PackError(*draft.faults)
    return Pack(draft.data)
