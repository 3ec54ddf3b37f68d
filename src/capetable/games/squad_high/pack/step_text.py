"""Puts an ability and its steps into words."""

from typing import Final, get_args

from capetable.games.squad_high.pack import step_schema as steps
from capetable.games.squad_high.pack.ability_schema import Ability
from capetable.games.squad_high.pack.amount_text import (
    HEROES,
    amount_text,
    condition_text,
    danger_names,
    filtered,
    heroes_text,
    plural,
    some,
)
from capetable.games.squad_high.pack.glossary import WORDS, gift, join_with_and
from capetable.games.squad_high.rules import constants

_TIMINGS: Final = {
    "any-fight": "at any Crime in the city",
    "turn": "on your turn",
    "turn-or-fight": "on your turn or in a fight",
    "after-visit": "after you use any space",
    "any-time": "at any time",
    "start": "at the start of the game",
    "morning": "at the start of the Morning",
    "afternoon": "at the start of the Afternoon",
    "night": "at the start of the Night",
    "end-of-day": "after grades are checked",
    "unmask": "when the villain is unmasked",
    "villain-fight": "when the villain fight begins",
    "crime-appears": "when a Crime appears",
    "crime-stopped": "when a Crime is stopped",
    "gets-away": "when a Crime gets away",
    "damage": "when a Location or a Classmate is damaged",
    "clue": "when a Clue is turned over",
}
# What a hero does to set a trigger off: the verb, its object, and its object on the card that it is about.
_DEEDS: Final = {
    "visit": ("use", "a space", "a space here"),
    "special": ("use", "", "its Special icon"),
    "patrol": ("Patrol", "", ""),
    "study": ("Study", "", ""),
    "prep": ("gain", "a Costume", "this Costume"),
    "refresh": ("refresh", "Costumes", "this Costume"),
    "heal": ("heal", "", ""),
    "like": ("gain", "a Like", ""),
    "chat": ("peek", "at a trait", "at a trait of theirs"),
    "help": ("get", "Help", "their Help"),
    "meetup": ("begin", "a Meetup", "a Meetup with them"),
    "meetup-fails": ("fail", "a Meetup", "a Meetup with them"),
    "befriend": ("form", "a relationship", "a relationship with them"),
    "roll": ("roll", "for a task", "for {task}"),
    "play": ("play", "a Costume{suit}", "this Costume"),
    "match": ("play", "a Costume for its {symbols}", "this Costume for its suit"),
    "stop": ("stop", "a Danger{suit}", ""),
    "use-power": ("use", "a Power", ""),
    "use-student": ("use", "a Student ID", ""),
    "bruise": ("take", "a Bruise", ""),
    "ko": ("get", "KO’ed", ""),
    "delay": ("lose", "an action", ""),
    "task-done": ("finish", "a task", "{task}"),
    "perfect": ("finish", "a task with every Danger stopped", "{task} with every Danger stopped"),
}
_ABOUT_ITSELF: Final = {
    "crime-appears": "when this appears",
    "crime-stopped": "when this is stopped",
    "gets-away": "when this gets away",
    "damage": "when damaged",
    "clue": "when this is turned over",
}
_WHILE: Final = {
    "costume": "while this is in your hand",
    "classmate": "while they are your friend",
    "crime": "while this is out",
    "clue": "once this is face up",
}
_UNTIL: Final = {
    "task": "for this task",
    "turn": "for this turn",
    "day": "for the rest of the Day",
    "game": "for the rest of the game",
}
_PER: Final = {"task": "a task", "turn": "a turn", "day": "a Day", "game": "a game"}
_LOSSES: Final = {
    "like": "Like",
    "mark": "Mark",
    "costume": "Costume",
    "action": "action",
    "kept-die": "kept die",
    "cube": "memory cube",
    "schoolwork": "schoolwork",
}
_ON_CITY: Final = {
    ("damage", "location"): ("damage", "Location", ""),
    ("damage", "classmate"): ("damage", "Classmate", ""),
    ("damage", "scheme"): ("put", "damage token", "on the Scheme"),
    ("damage", "supply"): ("discard", "damage token", "from the supply"),
    ("repair", "location"): ("return", "damage token", "from a Location to the supply"),
    ("repair", "classmate"): ("return", "damage token", "from a Classmate to the supply"),
    ("repair", "scheme"): ("return", "damage token", "from the Scheme to the supply"),
    ("repair", "supply"): ("return", "discarded damage token", "to the supply"),
    ("reveal", "trait"): ("turn", "trait", "face up"),
    ("reveal", "clue"): ("turn", "Clue", "face up early"),
}
_PLAIN: Final = {
    "keep": ("keep", "that die (you can keep two)"),
    "gain-double": ("gain", "{your} Time Double"),
    "send-double": ("put", "{your} Time Double on any empty space, to use it"),
    "visit": ("use", "any empty space, with no token"),
    "fight": ("move", "{your} token from its space to a Crime, to fight"),
    "take-back": ("take", "back a Night action token"),
    "reveal": ("show", "the Crimes that are still to come today"),
    "move": ("move", "one of {your} tokens from a space to the Rooftops of any neighborhood"),
    "summon": ("place", "one more Crime from the deck"),
    "complete": ("complete", "an open task without rolling, for its reward"),
    "cover": ("take", "the next Bruise that a teammate would get from a Danger"),
    "lead": ("become", "the Leader when this Time of Day ends"),
    "foresee": ("can", "look in secret at the Crimes under the Leader token"),
    "delegate": ("do", "the rest"),
    "reach": ("can", "use Teamwork in any neighborhood"),
}
_BANS: Final = {"powers": "Powers", "students": "Student IDs", "teamwork": "Teamwork", "seconds": "second symbols"}
_IMPERSONAL: Final = ("damage", "summon")
_GROUPS: Final = ("everyone", "teammates")


def ability_text(ability: Ability, kind: str) -> str:
    """Words an ability on a kind of card. A Power or a Student ID shows the `cost` beside this."""
    when: str = ability.when
    own = when in constants.ABOUT_ITSELF.get(kind, ())
    # On the board, an event that no hero sets off is the Leader's to deal with.
    leader = kind in constants.SHARED_CARDS and when in constants.IMPERSONAL_TRIGGERS
    opening = [_moment(ability, kind, own), condition_text(ability.if_) if ability.if_ else ""]
    if ability.for_each:
        opening.append(f"for each {amount_text(ability.for_each, False)}")
    implied = (when in ("unmask", "villain-fight") and kind == "clue") or (ability.if_ and ability.if_.of == "here")
    on_tasks = when == "always" and kind in ("crime", "clue") and ability.is_about_fights()
    if not own and not implied and kind in _WHILE:
        opening.insert(0, f"on {_task(ability)}" if on_tasks else _WHILE[kind])
    body = _sequence(ability.steps, leader)
    body = body.replace(" on a task", "") if on_tasks else body
    paid = [_clause(steps.Lose(do="lose", **dict(each)), False) for each in ability.pay]
    if ability.cost and kind not in ("power", "student"):
        paid.insert(0, f"pay {some(ability.cost, 'Like')}")
    if when == "symbol":
        paid.insert(0, f"play {some(1, str(ability.suit).capitalize())}, on any task,")
    if paid:
        plain = body == _sequence(ability.steps[:1], leader, bare=True) and not body.startswith(tuple(HEROES.values()))
        body = f"{join_with_and(paid)} to {body}" if plain else f"{join_with_and(paid).rstrip(',')}. Then {body}"
    chosen = when in constants.TIMINGS or when in constants.UNLOCKING or (kind, when) == ("costume", "special")
    if not chosen and (ability.may or ability.pay or ability.cost):
        opening.append("if you wish")
    text = ", ".join([*filter(None, opening), body])
    if ability.limit:
        often = {1: "once", 2: "twice"}.get(ability.limit, f"{ability.limit} times")
        text = f"{often} {_PER[ability.per or 'day']}, {text}"
    return sentence(text)


def step_text(step: steps.AnyStep) -> str:
    """Words what one step does, for the hero that it has been given to if it lasts or waits."""
    kept = step.until or step.when or step.do == "lead"
    plain = {"if_": None, "otherwise": False, "may": False} | (
        {"who": "you", "most": None, "fewest": None} if kept or step.who in _GROUPS else {}
    )
    return sentence(_clause(step.model_copy(update=plain), False))


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _task(ability: Ability) -> str:
    return f"its {('first', 'second')[ability.task - 1]} task" if ability.task else "a task of this card"


def _moment(ability: Ability, kind: str, own: bool) -> str:
    when: str = ability.when
    if own and when in _ABOUT_ITSELF:
        return _ABOUT_ITSELF[when]
    if when == "special":
        return "for its Special icon"
    if when not in _DEEDS:
        return _TIMINGS.get(when, "")
    verb, usual, itself = _DEEDS[when]
    suit = str(ability.suit or "").capitalize()
    thing = (itself if own else usual).format(
        suit=f" with {suit}" * bool(suit), symbols=plural(suit or "suit"), task=_task(ability)
    )
    who = {"you": "you", "teammate": "a teammate", "anyone": "any hero"}[ability.by]
    return f"after {who} {verb if who == 'you' else _third_person(verb)} {thing}".rstrip()


def _sequence(listed: list[steps.AnyStep], leader: bool, bare: bool = False) -> str:
    """Joins steps into sentences. With `bare`, it leaves out their conditions and durations."""
    text = ""
    for index, step in enumerate(listed):
        if bare:
            step = step.model_copy(update={"if_": None, "when": None, "until": None, "may": False})
        clause = _clause(step, leader)
        before = listed[index - 1]
        ranked = any(each.most or each.fewest for each in (step, before))
        if step.otherwise and _is_personal(before) and step.who == before.who and not ranked:
            clause = clause.removeprefix("otherwise, ").replace(_subject(step, leader), "each of the others", 1)
        if step.or_ and step.who == listed[index - 1].who and step.who in _GROUPS:
            text += f", or {clause.removeprefix(_subject(step, leader) + ' ')}"
        elif step.or_:
            text += f"; or else {clause}"
        elif index and before.do == "delegate":
            text += f": {clause}"
        elif index > 1 or (
            index and (step.if_ or step.otherwise or step.until or step.when or before.if_ or before.or_ or before.may)
        ):
            text += f". {sentence(clause)[:-1]}"
        else:
            text += f", then {clause}" if index else clause
        leader = leader and step.do != "delegate"
    return text


def _is_personal(step: steps.AnyStep) -> bool:
    """Whether a step is for several heroes, and its `if` asks about each one's own things."""
    own = (*get_args(steps.HeroNumber), "leader", "fighter", "played")
    return step.who in _GROUPS and step.if_ is not None and step.if_.whose == "you" and step.if_.of in own


def _subject(step: steps.AnyStep, leader: bool) -> str:
    if isinstance(step, steps.Give | steps.Copy) or step.who == "you":
        return "the Leader" if leader and step.do not in _IMPERSONAL else "you"
    if leader and step.who == "teammates":
        return "each hero but the Leader"
    return heroes_text(step).replace("of your choice", "of the Leader’s choice") if leader else heroes_text(step)


def _clause(step: steps.AnyStep, leader: bool) -> str:
    who = "you" if isinstance(step, steps.Give | steps.Copy) else step.who
    subject = _subject(step, leader)
    # A step that lasts or waits is counted later, for the hero who has it.
    kept = bool(step.until or step.when)
    verb, rest = _deed(step)
    rest = rest.format(your="your" if subject == "you" else "their").rstrip()
    if amount := getattr(step, "for_each", None):
        rest += (
            " for each one"
            if amount.of == "symbols"
            else f" for each {amount_text(amount, who in _GROUPS or (who != 'you' and kept))}"
        )
    if step.may:
        core = f"{subject} may {'choose to ' * (step.do in constants.LASTING_VERBS)}{_infinitive(verb)} {rest}"
    elif subject == "you":
        core = f"{'you ' * (step.do in constants.LASTING_VERBS)}{verb} {rest}"
    else:
        core = f"{subject} {_third_person(verb)} {rest}"
    opening = ["otherwise" * step.otherwise, condition_text(step.if_, who in _GROUPS) if step.if_ else ""]
    if _is_personal(step) and not kept:
        core += f" {opening.pop()}"
    opening.append(_UNTIL[step.until] if step.until else "")
    if step.when in _DEEDS:
        deed, thing, _ = _DEEDS[step.when]
        actor = "you" if subject == "you" else "they"
        core += f" {'each' if step.until else 'the next'} time {actor} {deed} {thing.format(suit='')}".rstrip()
    elif step.when:
        moment = _TIMINGS[step.when]
        once = moment.replace("of the", "of the next").replace("when", "the next time").replace("are", "are next")
        core += f" {moment if step.until else once}"
    if step.while_:
        core += f", while {condition_text(step.while_, subject != 'you').removeprefix('if ')}"
    return ", ".join([*filter(None, opening), core])


def _deed(step: steps.AnyStep) -> tuple[str, str]:
    """Returns a step's verb, and the words that follow it."""
    match step:
        case steps.Stop() | steps.Reroll() | steps.Change():
            return _on_dice(step)
        case steps.Roll():
            return "roll", f"{step.count} more {'die' if step.count == 1 else 'dice'}"
        case steps.Lock():
            result = "unstoppable" if step.do == "lock" else "need two stops"
            return "make", f"every {danger_names(step.danger) or 'Danger'} {result}"
        case steps.Discard():
            cards = "this Costume" if step.this else _things(step, "Costume")
            if step.forever:
                return "remove", f"{cards}{' in {your} hand' * (not step.this)} from the game"
            return "return", f"{cards} to its deck" if step.this else f"{cards} from {{your}} hand to the deck"
        case steps.Copy():
            owner = "{your}" if step.who == "you" else "the"
            whose = "" if step.who == "you" else f" of {heroes_text(step)}"
            if step.what == "costume":
                return "use", f"the suits of a Costume in {owner} Laundry{whose}, as if it were played"
            return "use", f"an ability on the {'Power' if step.what == 'power' else 'Student ID'}{whose}, at its cost"
        case steps.Ban(what="spaces"):
            spaces = f"{WORDS[step.icon][0]} spaces" if step.icon else "the spaces"
            return "cannot", f"use {spaces}{' on this card' * step.this}{' in this neighborhood' * step.here}"
        case steps.Ban(what="tasks"):
            return "cannot", "Fight Crime"
        case steps.Gamble():
            return "roll", f"a spare die, on which {some(1, danger_names(step.danger))} is lucky"
        case steps.Gain(icon="heal"):
            return "heal", some(step.count, "Bruise")
        case steps.Gain(icon="like" | "mark"):
            return "gain", some(step.count, step.icon.capitalize())
        case steps.Gain():
            return "get", gift(step.icon) + _times(step.count)
        case steps.Refresh():
            return "refresh", "this Costume" if step.this else _things(step, "Costume") + " of one colour" * step.same
        case steps.Draw(among=int(among)):
            colour = f"{step.colour} Costumes" if step.colour else "Costumes of one colour"
            return "keep", f"one of the top {among} {colour}{_times(step.count)}"
        case steps.Draw():
            costumes = some(step.count, f"{step.colour or 'random'} Costume")
            return "draw", costumes + (" at random" if step.colour else " of any colour")
        case steps.Lose(what="health"):
            return ("get", "KO’ed") if step.all else ("take", some(step.count, "Bruise"))
        case steps.Lose(what="costume"):
            return "put", f"{_things(step, 'Costume')} in {{your}} Laundry"
        case steps.Lose(what="schoolwork"):
            return "return", f"{'all {your}' if step.all else step.count} schoolwork to the bag"
        case steps.Lose():
            return "lose", _things(step, _LOSSES[step.what])
        case steps.Give():
            things = (
                "1 schoolwork" if (step.count, step.what) == (1, "schoolwork") else some(step.count, _LOSSES[step.what])
            )
            return step.do, f"{things} {'to' if step.do == 'give' else 'from'} {heroes_text(step)}"
        case steps.Schoolwork():
            return "take", f"{step.count} new schoolwork"
        case steps.Restore():
            return "get", f"back {some(step.count, 'lost action' if step.what == 'action' else 'spent memory cube')}"
        case steps.Damage() | steps.Reveal(what="trait" | "clue"):
            verb, noun, where = _ON_CITY[step.do, step.what]
            return verb, f"{some(step.count, noun)} {where}"
        case steps.Convert():
            to = " or ".join(suit.capitalize() for suit in step.to) or "any suit"
            return "can", f"play {plural((step.suit or 'symbol').capitalize()).replace('Symbols', 'symbols')} as {to}"
        case steps.Adjust():
            return _adjustment(step)
        case steps.Ban(what="costumes"):
            return "cannot", f"play {filtered('Costumes', step.colour, step.suit)}"
        case steps.Ban():
            return "cannot", f"use {_BANS[step.what]}"
    return _PLAIN[step.do]


def _times(count: int) -> str:
    return {1: "", 2: " twice"}.get(count, f" {count} times")


def _on_dice(step: steps.Stop | steps.Reroll | steps.Change) -> tuple[str, str]:
    noun = danger_names(step.danger) or ("Danger" if step.do == "stop" else "die")
    dice = f"every {noun}" if step.all else some(step.count, noun)
    if step.may and step.count > 1:
        dice = f"up to {dice}"
    dice += " of one kind" * (step.same and len(step.danger) != 1 and (step.all or step.count > 1))
    if isinstance(step, steps.Change):
        return "turn", f"{dice} {f'into {some(1, danger_names(step.to))}' if danger_names(step.to) else 'to any side'}"
    if isinstance(step, steps.Stop) and step.kept:
        return "stop", f"{dice} by giving up a kept die like {'it' if step.count == 1 and not step.all else 'each'}"
    return step.do, dice


def _adjustment(step: steps.Adjust) -> tuple[str, str]:
    more = f"{step.count} {'more' if step.do == 'raise' else 'less' if step.what == 'schoolwork' else 'fewer'}"

    def of(noun: str) -> str:
        return f"{more} {noun if step.count == 1 else plural(noun)}"

    return {
        "dice": ("roll", of("die") + " on a task" * (step.until != "task")),
        "allowance": ("refresh", f"{of('Costume')} at the End of Day"),
        "schoolwork": ("take", f"{of('schoolwork')} at the End of Day"),
        "power-cost": ("pay", f"{of('Like')} to use {{your}} Power"),
        "student-cost": ("pay", f"{of('Mark')} to use {{your}} Student ID"),
    }[step.what]


def _things(step: steps.Refresh | steps.Lose | steps.Discard, noun: str) -> str:
    if getattr(step, "all", False):
        return f"all {{your}} {filtered(plural(noun), step.colour, step.suit)}"
    things = filtered(noun if step.count == 1 else plural(noun), step.colour, step.suit)
    things = f"random {things}" if getattr(step, "random", False) else things
    return some(1, things) if step.count == 1 else f"{step.count} {things}"


def _third_person(verb: str) -> str:
    irregular = {"can": "can", "cannot": "cannot", "Study": "Studies", "do": "does"}
    return irregular.get(verb) or f"{verb}{'es' if verb.endswith('sh') else 's'}"


def _infinitive(verb: str) -> str:
    return {"can": "be able to", "cannot": "be unable to"}.get(verb, verb)
