"""The rules for merging a Smash Masters draft with the standard pack."""

from collections.abc import Iterator
from itertools import count
from string import ascii_uppercase
from typing import Final

from capetable.core.packs import slug
from capetable.core.packs.extension import Extension, Table
from capetable.core.packs.schema_errors import tables, texts
from capetable.games.smash_masters.pack.checks import REFERENCES
from capetable.games.smash_masters.pack.decks import CHARACTERS, DECK_SIZE, MAX_SMASH, MAX_TEAM_UP
from capetable.games.smash_masters.pack.schema import MAX_DECKS, Power

_EFFECT: Final = ("anywhere", *(field.alias or key for key, field in Power.model_fields.items() if key != "name"))
_SUPERS_AND_STORIES: Final = DECK_SIZE - MAX_SMASH - MAX_TEAM_UP


class SmashExtension(Extension):
    completed = ("deck",)
    effects = dict.fromkeys(("steps", "always"), _EFFECT)
    references = REFERENCES

    def complete(self) -> None:
        whole = self.whole
        whole["super"] = [each for each in whole["super"] if ("character", _owner(each)) not in self.removed]
        for deck in whole["deck"]:
            self._fix_supers(deck)
        self._add_decks_for_new_cards()

    def _supers_of(self, characters: list[str]) -> list[Table]:
        owners = set(map(slug, characters))
        return [each for each in self.whole["super"] if _owner(each) in owners and _names([each])]

    def _fix_supers(self, deck: Table) -> None:
        """Lists a deck's Supers explicitly if a second Super for one of its Characters would make it too large."""
        if "supers" not in deck:
            supers = self._supers_of(_names_under(deck, "characters"))
            firsts = list({_owner(each): each for each in reversed(supers)}.values())[::-1]
            if len(firsts) < len(supers) and len(firsts) + len(_names_under(deck, "stories")) == _SUPERS_AND_STORIES:
                deck["supers"] = _names(firsts)

    def _unused(self, kind: str, key: str) -> list[Table]:
        """Lists the draft's new cards that are in no deck."""
        held = {slug(name) for _, name in texts(self.whole, "deck", key)}
        if kind == "super":
            for deck in self.whole["deck"]:
                chosen = [] if "supers" in deck else self._supers_of(_names_under(deck, "characters"))
                held |= {slug(name) for name in _names(chosen)}
            held |= {slug(each["name"]) for each in self._supers_of(list(held)) if not self.is_new(each)}
        return [
            each for each in self.whole[kind] if self.is_new(each) and _names([each]) and slug(each["name"]) not in held
        ]

    def _add_decks_for_new_cards(self) -> None:
        """Puts unused new cards into new decks, filled up with other cards, so that they can be played at once."""
        whole = self.whole
        known = {slug(name): name for name in _names(whole["character"])}
        characters = _names(self._unused("character", "characters"))
        supers = [each for each in self._unused("super", "supers") if _owner(each) in known]
        stories = _names(self._unused("story", "stories"))
        letters = self._free_letters()
        while (characters or supers or stories) and len(whole["deck"]) < MAX_DECKS:
            wanted = [*characters, *(known[_owner(each)] for each in supers), *known.values()]
            team = list(dict.fromkeys(wanted))[:CHARACTERS]
            theirs = self._supers_of(team)
            held = sorted(theirs, key=lambda each: each not in supers)[:_SUPERS_AND_STORIES]
            picked = list(dict.fromkeys([*stories, *_names(whole["story"])]))[: _SUPERS_AND_STORIES - len(held)]
            if len(team) < CHARACTERS or len(held) + len(picked) < _SUPERS_AND_STORIES:
                return
            deck = {"name": next(letters), "title": str(whole.get("name") or "New cards")[:80]}
            plan = "Try out this pack’s new cards."
            whole["deck"].append({**deck, "plan": plan, "characters": team, "supers": _names(held), "stories": picked})
            characters = [name for name in characters if name not in team]
            supers = [each for each in supers if each not in held]
            stories = [name for name in stories if name not in picked]

    def _free_letters(self) -> Iterator[str]:
        taken = {slug(name) for _, name in texts(self.whole, "deck", "name")}
        names = (f"{letter}{round_ if round_ > 1 else ''}" for round_ in count(1) for letter in ascii_uppercase)
        return (name for name in names if slug(name) not in taken)


def _owner(entry: Table) -> str:
    return slug(str(entry.get("character", "")))


def _names(entries: list[Table]) -> list[str]:
    names = [entry.get("name") for _, entry in tables(entries)]
    return [name for name in names if isinstance(name, str) and slug(name) and len(name) <= 80]


def _names_under(deck: Table, key: str) -> list[str]:
    return [name for _, name in texts(deck, key)]
