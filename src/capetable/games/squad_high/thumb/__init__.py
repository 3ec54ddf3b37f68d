"""Rules of thumb: what each legal action is worth, judged from one seat's sight."""

from capetable.games.squad_high.rules.sight import Sight


def rate(sight: Sight, actions: list[int]) -> list[float]:
    return [0.0] * len(actions)


def remark(sight: Sight, action: int) -> str | None:
    return None
