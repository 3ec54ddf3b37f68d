"""A pytest plugin that gives High Card its one line in the registry."""

from third_game.high_card.game import HighCard

from capetable.games import GAMES

GAMES[HighCard.name] = HighCard
