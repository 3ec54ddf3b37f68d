"""Each game's observer."""

from typing import Final

from capetable.adapters.observer import Observer
from capetable.adapters.smash_masters import SmashObserver
from capetable.adapters.squad_high import SquadObserver

OBSERVERS: Final[dict[str, type[Observer]]] = {"smash-masters": SmashObserver, "squad-high": SquadObserver}
