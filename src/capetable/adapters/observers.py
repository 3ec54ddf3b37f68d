"""Each game's observer."""

from typing import Final

from capetable.core.observer import Observer
from capetable.games.smash_masters.observer import SmashObserver
from capetable.games.squad_high.observer import SquadObserver

OBSERVERS: Final[dict[str, type[Observer]]] = {"smash-masters": SmashObserver, "squad-high": SquadObserver}
