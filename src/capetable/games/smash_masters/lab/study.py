"""The statistics that a simulation of Smash Masters collects, and the limits at which it reports imbalance."""

from collections.abc import Iterator
from typing import Any, Final

from capetable.core.state import State
from capetable.games.smash_masters.game import SmashMasters
from capetable.games.smash_masters.rules.cards import TEAM_UP
from capetable.games.smash_masters.rules.spots import TEAM_SPOTS
from capetable.games.smash_masters.state import SmashState
from capetable.lab.plan import GameSetup, Plan
from capetable.lab.study import Counts, Effects, Finding, Grid, Rates, Section, Study, as_data, median, outside
from capetable.lab.tally import Effect, Share, Tally, effect

# The range of win rates that counts as balanced, in multiples of a fair share: with two players, and with more.
TWO_PLAYER_RANGE: Final = (0.9, 1.1)
MULTIPLAYER_RANGE: Final = (0.6, 1.5)
PAIRING_RANGE: Final = (0.35, 0.65)
FIRST_PLAYER_RANGE: Final = (0.44, 0.56)
MAX_DRAWS: Final = 0.01
TURNS_RANGE: Final = (18, 45)
# A card is reported if it is played in a smaller share of its deck's games, or adds more to the win rate.
MIN_PLAYED: Final = 0.02
MAX_GAIN: Final = 0.2
# Fewer games than this say nothing about their length.
MIN_GAMES: Final = 100


class SmashStudy(Study):
    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        game = plan.game
        assert isinstance(game, SmashMasters)
        self.game = game
        self.two_players = set(plan.players) == {2}
        self.fair = 1 / plan.players[0] if len(set(plan.players)) == 1 else None

    def opening(self, state: State) -> list[set[int]]:
        assert isinstance(state, SmashState)
        return [{card for card in own.hand if card > TEAM_UP} for own in state.position.secrets]

    def observe(self, tally: Tally, setup: GameSetup, opening: list[set[int]], state: State) -> None:
        assert state.outcome is not None
        decks, cards = setup.options["decks"], self.game.cards
        first = turns = 0
        played: list[set[int]] = [set() for _ in decks]
        event: Any
        for event in state.record.events:
            kind = event[1]
            if kind in ("turn", "extra-turn"):
                turns += 1
            elif kind == "teams-shown":
                first = event[2]
            elif kind == "played":
                played[event[2]].add(event[3])
            elif kind == "used-power":
                played[event[2] // TEAM_SPOTS].add(event[3])
            elif kind in ("countered", "saved") and event[4] > TEAM_UP:
                played[event[2] // TEAM_SPOTS].add(event[4])
        tally.note("turns", str(turns))
        tally.note("draw", won=not state.outcome.winners)
        for seat, deck in enumerate(decks):
            won = seat in state.outcome.winners
            tally.note("bot", setup.bots[seat], won=won)
            tally.note("deck", deck, won=won)
            tally.note("order", str((seat - first) % len(decks) + 1), won=won)
            for rival in {other for at, other in enumerate(decks) if at != seat}:
                tally.note("pairing", deck, rival, won=won)
            for card in opening[seat]:
                tally.note("dealt", deck, cards[card].name, won=won)
            for card in played[seat]:
                tally.note("played", deck, cards[card].name, won=won)

    def data(self, tally: Tally) -> dict[str, Any]:
        return {
            "by_bot": as_data(tally.shares("bot")),
            "by_deck": as_data(tally.shares("deck")),
            "by_turn_order": as_data(tally.shares("order")),
            "by_pairing": {deck: as_data(row) for deck, row in self._pairings(tally).items()},
            "draws": tally.share("draw").wins,
            "median_turns": median(tally.counts("turns")),
        }

    def summary(self, tally: Tally) -> list[Rates | Counts]:
        return [
            Rates("Bots", "Each seat counts as a game.", tally.shares("bot"), self.fair),
            Rates("Decks", "Each deck sits in every seat.", tally.shares("deck"), self.fair),
            Rates("Turn order", "1 is whoever won the toss.", tally.shares("order"), self.fair),
            Counts("Endings", "", tally.counts("reason")),
        ]

    def sections(self, tally: Tally) -> list[Section]:
        bots, decks, order, endings = self.summary(tally)
        turns = tally.counts("turns")
        at_a_table = "against the column's" if self.two_players else "with the column's at the table"
        return [
            decks,
            Grid("Deck against deck", f"How often the row's deck wins {at_a_table}.", self._pairings(tally), self.fair),
            order,
            *([bots] if len(bots.rows) > 1 else []),
            Counts(
                "Game length", f"The median game took {median(turns)} turns, counting each player's.", turns, "turns"
            ),
            endings,
            self._cards(tally, "Supers", "super"),
            self._cards(tally, "Stories", "story"),
            self._characters(tally),
        ]

    def findings(self, tally: Tally) -> list[Finding]:
        return [*self._balance_findings(tally), *self._game_findings(tally), *self._card_findings(tally)]

    def _pairings(self, tally: Tally) -> dict[str, dict[str, Share]]:
        return {deck: tally.shares("pairing", deck) for deck in tally.shares("deck")}

    def _decks_by_card(self, tally: Tally, kind: str) -> dict[str, list[str]]:
        """Maps each card of a kind to the decks that hold it."""
        holders: dict[str, list[str]] = {}
        for name in tally.shares("deck"):
            deck = self.game.deck(self.plan.own_decks.get(name, name))
            for card in (self.game.cards[number] for number in sorted({*deck.cards, *deck.characters})):
                if card.kind == kind:
                    holders.setdefault(card.name, []).append(name)
        return holders

    def _played(self, tally: Tally, card: str, decks: list[str]) -> Share:
        """Returns how often a card was played: `wins` counts the games in which it was."""
        games = sum(tally.share("deck", deck).games for deck in decks)
        return Share(games, sum(tally.share("played", deck, card).games for deck in decks))

    def _gain(self, tally: Tally, what: str, card: str, decks: list[str]) -> Effect | None:
        return effect([(tally.share(what, deck, card), tally.share("deck", deck)) for deck in decks])

    def _details(self, tally: Tally, holders: dict[str, list[str]], use: str) -> dict[str, dict[str, str]]:
        return {
            "Decks": {card: ", ".join(decks) for card, decks in holders.items()},
            use: {card: f"{self._played(tally, card, decks).rate:.0%}" for card, decks in holders.items()},
        }

    def _cards(self, tally: Tally, title: str, kind: str) -> Effects:
        holders = self._decks_by_card(tally, kind)
        note = (
            "Points of win rate that a deck gains with the card in its opening hand, in place of another of its cards. "
            "The deal is random, so the card itself causes this gain."
        )
        gains = {card: self._gain(tally, "dealt", card, decks) for card, decks in holders.items()}
        return Effects(title, note, gains, self._details(tally, holders, "Games in which it is played"))

    def _characters(self, tally: Tally) -> Effects:
        holders = self._decks_by_card(tally, "character")
        note = (
            "Points of win rate in games where the Power was used, against those where it was not. The Power may not "
            "be the cause, as reserves appear when a team is losing. A Power that is always on is never “used”."
        )
        gains = {card: self._gain(tally, "played", card, decks) for card, decks in holders.items()}
        return Effects("Characters", note, gains, self._details(tally, holders, "Games in which its Power is used"))

    def _balance_findings(self, tally: Tally) -> Iterator[Finding]:
        if self.fair is None:
            return
        limits = [self.fair * part for part in (TWO_PLAYER_RANGE if self.two_players else MULTIPLAYER_RANGE)]
        aim = f"Aim for {limits[0]:.0%} to {limits[1]:.0%}."
        for deck, share in tally.shares("deck").items():
            if weight := outside(share, *limits):
                verdict = "strong" if share.rate > self.fair else "weak"
                yield Finding(weight, f"Deck {deck} is too {verdict}: it wins {share}. {aim}")
        for place, share in tally.shares("order").items():
            if self.two_players and place == "1" and (weight := outside(share, *FIRST_PLAYER_RANGE)):
                yield Finding(weight, f"Going first matters too much: the first player wins {share}.")
            elif not self.two_players and (weight := outside(share, *limits)):
                yield Finding(weight, f"Place {place} in the turn order wins {share}. {aim}")
        for deck, row in self._pairings(tally).items() if self.two_players else ():
            for rival, share in row.items():
                if share.rate > self.fair and (weight := outside(share, *PAIRING_RANGE)):
                    yield Finding(weight, f"Deck {rival} has little chance against {deck}, which wins {share}.")

    def _game_findings(self, tally: Tally) -> Iterator[Finding]:
        draws = tally.share("draw")
        if weight := outside(draws, -MAX_DRAWS, MAX_DRAWS):
            yield Finding(
                weight, f"Too many games are drawn: {draws}. Look for cards that stall, or wipe out both teams."
            )
        turns, (least, most) = median(tally.counts("turns")), TURNS_RANGE
        if self.two_players and tally.games >= MIN_GAMES and turns and not least <= turns <= most:
            verdict = "short" if turns < least else "long"
            weight = max(least / turns, turns / most)
            yield Finding(weight, f"Games are too {verdict}: the median is {turns} turns. Aim for {least} to {most}.")

    def _card_findings(self, tally: Tally) -> Iterator[Finding]:
        for card, decks in (self._decks_by_card(tally, "super") | self._decks_by_card(tally, "story")).items():
            played, gain = self._played(tally, card, decks), self._gain(tally, "dealt", card, decks)
            if played.interval()[1] < MIN_PLAYED:
                yield Finding(1.0, f"{card} is almost never played: in only {played.wins} of {played.games:,} games.")
            if gain is not None and gain.interval()[0] > MAX_GAIN:
                yield Finding(gain.gain / MAX_GAIN, f"{card} is too strong: {gain} points in an opening hand.")
