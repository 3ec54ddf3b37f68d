"""Rules of thumb: what each legal action is worth, judged from one seat's sight."""

from capetable.games.squad_high.ai.heuristics.rating import rate
from capetable.games.squad_high.ai.heuristics.remarks import remark

__all__ = ["rate", "remark"]
