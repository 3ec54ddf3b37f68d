"""Encodes a view of Smash Masters as numbers and text, for PettingZoo and OpenSpiel."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, Final, get_args

from capetable.core.game import Game
from capetable.core.observer import Field, Numbers, Observer, mark, numbered
from capetable.core.state import State
from capetable.games.smash_masters.game import SmashMasters
from capetable.games.smash_masters.pack.words import Trait
from capetable.games.smash_masters.present.view_types import SmashPlayer, SmashSpot, SmashTable
from capetable.games.smash_masters.rules import position
from capetable.games.smash_masters.rules.actions import USE_CARD, USES
from capetable.games.smash_masters.rules.spots import TEAM_SPOTS

PROMPTS: Final = [
    position.TEAM,
    position.TURN,
    position.COUNTER,
    position.DEMAND,
    position.PLACE,
    position.TARGET,
    position.CARD,
    position.MAY,
    position.OVER,
    position.OPTION,
    position.REACT,
]
TRAITS: Final = list(get_args(Trait))
# How many known cards on top of a Deck are encoded.
TOP: Final = 3


class SmashObserver(Observer):
    usual_players = 2
    parameters: ClassVar[Mapping[str, str | bool]] = {"decks": ""}

    def __init__(self, game: Game, state: State) -> None:
        super().__init__(game, state)
        assert isinstance(game, SmashMasters)
        self.actions = USE_CARD + len(game.cards) * USES
        self._card = numbered(card.key for card in game.cards)
        self._character = numbered(card.key for card in game.cards if card.kind == "character")
        seats, spots = self.players, self.players * TEAM_SPOTS
        cards, characters = len(self._card), len(self._character)
        self.fields = {
            "seat": Field((seats,), "The observer"),
            "prompt": Field((len(PROMPTS),), f"What is asked: {', '.join(PROMPTS)}"),
            "clock": Field(
                (5,), "The turn's number; turns to a stalemate; an extra turn earned; being taken; play is reversed"
            ),
            "players": Field(
                (seats, 8), "Is asked; has the turn; is choosing a team; is out; skips a turn; hand, Deck, Stack sizes"
            ),
            "characters": Field((spots, characters), "Who stands on each spot; a team has 6"),
            "spots": Field(
                (spots, 8), "Stunned; Shielded; Power waking, off, declined, spent; tokens; 1 + a rival owner"
            ),
            "stacks": Field((seats, characters), "A known reserve's place in its Stack, from 1 at the top"),
            "defeated": Field((seats, characters), "The Defeated Piles"),
            "came_back": Field((seats, characters), "Has returned from defeat"),
            "hand": Field((cards,), "Copies in the observer's hand"),
            "deck": Field((cards,), "Copies in the observer's Deck"),
            "discards": Field((seats, cards), "Copies in each discard pile"),
            "shown": Field((seats, cards), "Copies known to be in each hand"),
            "top": Field((seats, TOP, cards), "The cards known to be on top of each Deck, topmost first"),
            "borrowed": Field((seats, seats), "How many cards each hand holds of each rival’s"),
            "played": Field((seats, cards), "Copies on the table now"),
            "battle": Field((3, spots), "The attacker; the defender; who must answer"),
            "battle_kind": Field((3,), "A Team-Up; a free attack; one of two counters is down"),
            "effect": Field((cards,), "The card that is being resolved: 1 + its step"),
            "effect_spots": Field((3, spots), "Its chosen spot; those it has still to reach; the one being saved"),
            "lasting": Field((seats, cards), "Each player’s effects in force: 1 + the turns that they have left"),
            "traits": Field((spots, len(TRAITS)), "The traits that those effects give to each spot"),
            "switched_off": Field((characters,), "The observer’s Powers that it has switched off"),
        }

    def _fill(self, parts: Mapping[str, Numbers], table: SmashTable) -> None:
        card = self._card
        mark(parts["seat"], table["seat"])
        mark(parts["prompt"], PROMPTS.index(table["prompt"]))
        extra = table["extra_turn"]
        parts["clock"][:] = (
            table["turn_number"],
            table["turns_to_stalemate"],
            extra == "earned",
            extra == "taking",
            table["backwards"],
        )
        for seat, player in enumerate(table["players"]):
            moving = table["asked"] == seat, table["turn"] == seat, player["choosing"]
            sizes = player["hand_size"], player["deck_size"], len(player["stack"])
            parts["players"][seat] = *moving, player["out"], player["skips_turn"], *sizes
            self._fill_player(parts, seat, player)
        mark(parts["hand"], *map(card.get, table["hand"]))
        mark(parts["deck"], *map(card.get, table["deck"]))
        for played in table["played"]:
            mark(parts["played"][played["seat"]], card[played["card"]])
        if battle := table["battle"]:
            for row, spot in enumerate((battle["attacker"]["spot"], battle["defender"]["spot"], battle["due"])):
                mark(parts["battle"][row], spot)
            parts["battle_kind"][:] = battle["team_up"], battle["free"], battle["half_countered"]
        for lasting in table["lasting"]:
            parts["lasting"][lasting["seat"], card[lasting["card"]]] = 1 + lasting["turns"]
            whole_teams = [seat * TEAM_SPOTS + place for seat in lasting["seats"] for place in range(TEAM_SPOTS)]
            for spot in lasting["spots"] + whole_teams:
                mark(parts["traits"][spot], *map(TRAITS.index, lasting["traits"]))
        mark(parts["switched_off"], *(self._character[each["card"]] for each in table["switches"] if not each["on"]))
        for effect in table["effects"][-1:]:
            parts["effect"][card[effect["card"]]] = 1 + effect["step"]
            mark(parts["effect_spots"][0], effect["chosen"])
            mark(parts["effect_spots"][1], *effect["targets"])
            mark(parts["effect_spots"][2], effect["demand"])

    def _fill_player(self, parts: Mapping[str, Numbers], seat: int, player: SmashPlayer) -> None:
        character = self._character
        for spot in player["team"]:
            mark(parts["characters"][spot["spot"]], character.get(spot["card"]))
            power = [spot["power"] == state for state in ("waking", "off", "declined", "spent")]
            owner = 0 if spot["owner"] is None else 1 + spot["owner"]
            parts["spots"][spot["spot"]] = spot["stunned"], spot["shielded"], *power, spot["tokens"], owner
        for place, reserve in enumerate(player["stack"], start=1):
            if reserve is not None:
                parts["stacks"][seat, character[reserve]] = place
        mark(parts["defeated"][seat], *map(character.get, player["defeated"]))
        mark(parts["came_back"][seat], *map(character.get, player["came_back"]))
        mark(parts["discards"][seat], *map(self._card.get, player["discards"]))
        mark(parts["shown"][seat], *map(self._card.get, player["shown"] + player["seen"]))
        for place, card in enumerate(player["top"][:TOP]):
            mark(parts["top"][seat, place], self._card[card])
        mark(parts["borrowed"][seat], *(loan["owner"] for loan in player["borrowed"]))

    def _lines(self, table: SmashTable) -> Iterator[str]:
        yield f"Turn {table['turn_number']}"
        for seat, player in enumerate(table["players"]):
            team = ", ".join(self._spot_text(spot) for spot in player["team"] if spot["card"]) or "nobody"
            counts = f"{len(player['stack'])} in reserve, {len(player['defeated'])} defeated"
            yield f"Player {seat + 1}: {team}. {counts}, {player['hand_size']} cards in hand."
        if table["lasting"]:
            yield f"In force: {self._names([lasting['card'] for lasting in table['lasting']])}"
        if table["seat"] is not None:
            yield f"Your hand: {self._names(table['hand'])}"

    def _spot_text(self, spot: SmashSpot) -> str:
        return self._names([spot["card"] or ""]) + " (stunned)" * spot["stunned"] + " (Shield)" * spot["shielded"]
