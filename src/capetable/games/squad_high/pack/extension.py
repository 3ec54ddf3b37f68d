"""The rules for merging a Squad High draft with the standard pack."""

from capetable.core.errors import KeyPath
from capetable.core.packs import slug
from capetable.core.packs.extension import Extension, Table
from capetable.core.packs.schema_errors import tables
from capetable.games.squad_high.pack.checks import REFERENCES
from capetable.games.squad_high.rules.constants import CLASSMATES, INTERESTS


class SquadExtension(Extension):
    inner_lists = ("location", "face")
    numbered = {"classmate": "seat"}  # noqa: RUF012 - a ClassVar
    effects = {  # noqa: RUF012 - a ClassVar
        "symbols": ("second",),
        "abilities": ("abilities", "ability", "kit"),
        "gives": ("ability", "kit"),
        "ability": ("abilities", "gives", "cost", "kit"),
        # A count written as in format 1 replaces the standard one.
        "kit": ("extra_costumes",),
        "costumes": ("starting_costumes",),
    }
    references = REFERENCES

    def find(self, kind: str, entries: list[Table], entry: Table, place: KeyPath) -> Table | None:
        if kind == "squad":
            return next((each for each in entries if each["heroes"] == entry.get("heroes")), None)
        return self._seat(entries, entry, place) if kind == "classmate" else super().find(kind, entries, entry, place)

    def _seat(self, seats: list[Table], entry: Table, place: KeyPath) -> Table:
        """Finds the Classmate's seat that an entry changes. A faulty entry is emptied, so that it changes nothing."""
        cards = [card for _, card in tables(entry, "face")]
        if "seat" in entry:
            seat = entry.pop("seat")
            if type(seat) is int and 0 <= seat < CLASSMATES:
                return seats[seat]
            self.refuse((*place, "seat"), "There is no such seat.", "Seats run clockwise from 0, upper left, to 7.")
        elif not cards:
            advice = "Add `seat`, from 0 to 7; or put each Classmate's name under a [[classmate.face]]."
            self.refuse(place, "This [[classmate]] entry names neither a seat nor a Classmate.", advice)
        else:
            named = [seat for seat in seats for card in cards if self.find("face", seat["face"], card, place)]
            alike = named or [seat for seat in seats if seat["interest"] == entry.get("interest")]
            if alike:
                # With no seat given, `help` applies only to these Classmates.
                for card in cards if "help" in entry else ():
                    card.setdefault("help", entry["help"])
                entry.pop("help", None)
                # New Classmates alternate between the two seats of their Interest.
                earlier = [each.get("interest") for _, each in tables(self.draft["classmate"][: int(place[1])])]
                return alike[0 if named else earlier.count(entry["interest"]) % len(alike)]
            advice = f"Give it an `interest` ({', '.join(INTERESTS)}), or a `seat`."
            self.refuse((*place, "interest"), "A new Classmate needs a seat on the board.", advice)
        entry.clear()
        return seats[0]

    def complete(self) -> None:
        # A Classmate's `source` also covers their Help and Interest, so drop it when either has changed.
        for seat, standard_seat in zip(self.whole["classmate"], self.standard["classmate"], strict=False):
            if any(seat.get(key) != standard_seat[key] for key in ("interest", "help")):
                sources = {slug(card["name"]): card["source"] for card in standard_seat["face"]}
                for _, card in tables(seat, "face"):
                    if card.get("source") == sources.get(slug(str(card.get("name")))):
                        card.pop("source", None)
