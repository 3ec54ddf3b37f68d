"""A view of Smash Masters in a few lines of text."""

from collections.abc import Iterable, Iterator

from capetable.games.smash_masters.pack.catalogue import SmashCatalogue
from capetable.games.smash_masters.present.view_types import SmashSpot, SmashTable


def lines(catalogue: SmashCatalogue, table: SmashTable) -> Iterator[str]:
    def names(cards: Iterable[str]) -> str:
        return ", ".join(catalogue["cards"][card]["name"] for card in cards) or "none"

    def standing(spot: SmashSpot) -> str:
        return names([spot["card"] or ""]) + " (stunned)" * spot["stunned"] + " (Shield)" * spot["shielded"]

    yield f"Turn {table['turn_number']}"
    for seat, player in enumerate(table["players"]):
        team = ", ".join(standing(spot) for spot in player["team"] if spot["card"]) or "nobody"
        counts = f"{len(player['stack'])} in reserve, {len(player['defeated'])} defeated"
        yield f"Player {seat + 1}: {team}. {counts}, {player['hand_size']} cards in hand."
    if table["lasting"]:
        yield f"In force: {names(lasting['card'] for lasting in table['lasting'])}"
    if table["seat"] is not None:
        yield f"Your hand: {names(table['hand'])}"
