"""Builds a player's prompts: who must do what, what to touch next, and why other things cannot be touched."""

from typing import Final

from capetable.core.bits import FEW, each
from capetable.core.events import Phrase, listed, player, sentence
from capetable.core.view import Controls, Guide, Move
from capetable.games.squad_high.pack.rules_text import DANGERS, SKILLS, WORDS, counted, gift
from capetable.games.squad_high.present import abilities, labels, picks, refusals
from capetable.games.squad_high.present.narration import card_phrase
from capetable.games.squad_high.present.scenes import prompt
from capetable.games.squad_high.rules import components as b
from capetable.games.squad_high.rules import frames
from capetable.games.squad_high.rules.actions import STUDENT
from capetable.games.squad_high.rules.components import NONE
from capetable.games.squad_high.rules.knowledge import Sight

# For each prompt: the line for a player who is asked, and the line for everyone else.
_STATUS: Final = {
    "heroes": ("Choose your hero: a Student ID, then a Power.", "Waiting for {seats} to choose a hero."),
    "copy": ("Copy your counterpart’s Student ID, or their Power.", "Waiting for {seats} to copy a counterpart."),
    "alternates": ("Choose the other half of your hero.", "Waiting for {seats} to choose a hero."),
    "turn": ("Your turn. Choose a lit space.", "{seats} is taking a turn."),
    "after": ("Use your Power, or end your turn.", "{seats} is finishing a turn."),
    "icon": ("You have an icon to use: {what}.", "{seats} is using an icon: {what}."),
    "bonus": ("Choose one relationship bonus.", "{seats} is choosing a bonus."),
    "prep": ("Keep one of these Costumes.", "{seats} is choosing a Costume."),
    "refresh": ("Choose a Costume to refresh ({what} to go).", "{seats} is refreshing Costumes."),
    "lose": ("Choose a Costume to lose ({what} to go).", "{seats} is losing Costumes."),
    "suggest": ("You have seen this trait. Suggest it, if you remember.", "Waiting for a suggestion from {seats}."),
    "answer": ("Give {what} your answer.", "{seats} is answering {what}."),
    "bond": (
        "{what} is won over! A Bestie’s Help comes with a Like, and a Sweetheart’s with a Heal.",
        "{seats} has won {what} over.",
    ),
    "goodbye": ("That was not it. Remember what you saw.", "{seats} is saying goodbye to {what}."),
    "play": ("Stop Dangers: choose a lit Costume or Power, then a die.", "{seats} is trying to {what}."),
    "helpers": ("{what}: Dangers remain. Can you help?", "{what}: waiting for help from {seats}."),
    "dangers": ("Take the Dangers that remain, in any order.", "{seats} is taking the Dangers that remain."),
    "last-call": ("Last call for your Student ID before {what}.", "Last call for {seats} before {what}."),
    "assign": ("Who will {what}?", "Waiting for {seats} to say who will {what}."),
    "over": ("The game is over.", "The game is over."),
}
# Where there is nothing to remember, since the traits stay face up or the notebook keeps them.
_NO_MEMORY: Final = {
    "suggest": "You have seen this trait. Suggest it?",
    "goodbye": "That was not it. The Meetup is over.",
}
_BEFORE: Final = {"crimes": "Crimes get away", "grades": "grades are checked", "villain": "the villain fight"}
# What to ask next, by the kind of thing that is lit.
_ASKS: Final = {
    "space": "Choose an empty space, at any Time of Day.",
    "mate": "Choose a Classmate.",
    "task": "Choose a task.",
    "hero": "Choose a hero.",
    "die": "Choose a Danger die.",
    "power": "Now choose your Power.",
    "do:peek": "Which of {mate}’s traits?",
    "do:to": "Turn it into what?",
    "do:colour": "Which colour?",
    "do:roll": "Roll to {task}?",
    "do:leap": "Leap in? You swap universes at the Leader’s next turn.",
    "do:answer": "Is that your answer?",
    "do:ready": "Ready?",
    "do:token": "Which Night token goes back? Choose by where it stands.",
    "do:take": "{task}: should they take it on, or leave it?",
    "do:leave": "{task}: should they take it on, or leave it?",
    "do:help": "Get Help from {mate}?",
    "do:anyway": "You can still stop a Danger. Let it through?",
    "do:assign": "Send this hero in?",
}
# What to ask after a button that does not speak for itself.
_AFTER: Final = {
    "do:ask": "Ask a bot to take a task, or to leave it. Which task?",
    "do:look": "A second look costs you that memory cube for good. Whose trait?",
    "do:change": "Choose the die to turn.",
}
_WORDS: Final = {
    "anyway": "Let it through",
    "ready": "Ready!",
    "go": "Go",
    "refresh": "Refresh",
    "meet": "Meet up",
    "help": "Get Help",
    "roll": "Roll!",
    "leap": "Leap in",
    "change": "Change a die",
    "use": "Use Power",
    "assign": "Go!",
    "student": "Student ID",
    "give": "Give it",
    "look": "Second look",
    "look-away": "Got it",
    "ask": "Ask a bot",
    "take": "Take it",
    "leave": "Leave it",
    **{f"study-{colour}": f"Study {skill}" for colour, skill in zip(b.COLOURS, SKILLS, strict=True)},
    **{f"prep-{colour}": f"Prep {colour}" for colour in b.COLOURS},
    **{f"colour-{colour}": colour for colour in b.COLOURS},
    **{f"peek-{kind}": kind for kind in b.TRAIT_TYPES},
    **{f"to-{key}": name for key, name in zip(b.DANGERS, DANGERS, strict=True)},
    **{f"second-{key}": WORDS[f"second-{key}"][0] for key in b.SECONDS},
}
_BUTTONS: Final = {f"do:{key}": text for key, text in _WORDS.items()}


def controls(sight: Sight, moves: list[Move]) -> Controls:
    return {"status": _status(sight, moves), "guides": _guides(sight, moves), "buttons": _buttons(sight, moves)}


def _buttons(sight: Sight, moves: list[Move]) -> dict[str, str]:
    asked = prompt(sight)
    bonus = asked == "bonus"
    tokens = {move["picks"][-1]: move["id"] - STUDENT for move in moves if move["picks"][-1].startswith("do:token-")}
    return _BUTTONS | {
        **{pick: labels.night_token(sight, number // 2, number % 2) for pick, number in tokens.items()},
        "do:done": labels.done(sight),
        "do:bestie": "A Like" if bonus else "Besties",
        "do:sweetheart": "A Heal" if bonus else "Sweethearts",
        "do:answer": "Suggest it" if asked == "suggest" else "Say it",
    }


def _status(sight: Sight, moves: list[Move]) -> list[Phrase]:
    table = sight.table
    mine = sight.seat != NONE and table.waiting >> sight.seat & 1
    seats = listed([player(seat) for seat in FEW[table.waiting]])
    line = _my_line(sight, {move["picks"][0] for move in moves}) if mine else _STATUS[prompt(sight)][1]
    return sentence(line, {"seats": seats, "what": [_what(sight)]})


def _my_line(sight: Sight, lit: set[str]) -> str:
    asked = prompt(sight)
    frame = sight.table.frames[-1] if sight.table.frames else None
    if asked == "turn" and labels.own(sight)[1].open_tasks:
        return f"Your turn. Choose a lit space, or fight a Crime before the {b.TIMES[sight.table.time].title()} ends."
    if "ability:dash" in lit:
        return "Tap Dash to fight a Crime as well, or end your turn."
    if isinstance(frame, frames.Icon):
        return f"You get {gift(b.ICONS[frame.icon])}. {labels.explained(sight, frame.icon)}"
    if isinstance(frame, frames.Fight) and asked != "dangers":
        keep = " You can still tap Remember, to keep a die." * ("ability:store-die" in lit)
        if not frame.dangers():
            return f"Every Danger is stopped!{keep}"
        if frame.extra(labels.own(sight)[0].number, "stop"):
            return "You stop one more. Choose a Danger die."
        if asked == "play" and not picks.stoppable(sight):
            return f"Nothing of yours stops these dice as they lie.{keep or ' Finish when you are ready.'}"
    if (sight.table.group_chat or sight.table.notebook) and asked in _NO_MEMORY:
        return _NO_MEMORY[asked]
    return _STATUS[asked][0]


def _what(sight: Sight) -> Phrase:
    table = sight.table
    box = sight.box
    match table.frames[-1] if table.frames and not table.ending else None:
        case frames.Icon() as frame:
            return {"text": WORDS[b.ICONS[frame.icon]][0]}
        case frames.Laundry() as laundry:
            return {"text": str(laundry.count)}
        case frames.Meetup() as meetup:
            return card_phrase(box.faces[table.cities[table.heroes[meetup.hero].city].face(meetup.classmate)])
        case frames.Fight() as fight:
            return {"text": box.tasks[fight.task].name}
        case frames.LastCall() as call:
            return {"text": _BEFORE[call.before]}
        case frames.Showdown() as showdown:
            return {"text": box.tasks[showdown.tasks[0]].name}
    return {"text": ""}


def _guides(sight: Sight, moves: list[Move]) -> list[Guide]:
    """A guide for each way to begin a move. The `*` in a `why_not` answers for whatever has no reason of its own."""
    following: dict[tuple[str, ...], list[str]] = {(): []}
    for move in moves:
        for depth, pick in enumerate(move["picks"]):
            following.setdefault(tuple(move["picks"][:depth]), []).append(pick)
    guides: list[Guide] = [
        {"after": list(after), "ask": _ask(sight, after, lit), "why_not": _why_not(sight, after, lit)}
        for after, lit in following.items()
    ]
    _point_to_abilities(sight, moves, guides)
    return guides


def _point_to_abilities(sight: Sight, moves: list[Move], guides: list[Guide]) -> None:
    """What only an ability can do is not refused: the answer says which button to start from."""
    firsts = {move["picks"][0] for move in moves}
    by_path = {tuple(guide["after"]): guide for guide in guides}
    for picks_of_move in [move["picks"] for move in moves if move["picks"][0].startswith("ability:")]:
        thing, last = picks_of_move[1], picks_of_move[-1]
        if not thing.startswith(("costume:", "task:", "space:")):
            continue
        words = abilities.start_here(sight, picks_of_move[0].removeprefix("ability:"))
        if thing not in firsts:
            by_path[()]["why_not"][thing] = words
        elif last in by_path[(thing,)]["why_not"]:
            by_path[(thing,)]["why_not"][last] = words


def _icon_at(sight: Sight, after: tuple[str, ...]) -> int:
    """The icon that a move begun so far would use."""
    if after and after[-1].startswith("space:"):
        return labels.own(sight)[1].icons[int(after[-1].rpartition(".")[2])]
    frame = sight.table.frames[-1] if sight.table.frames else None
    return frame.icon if not after and isinstance(frame, frames.Icon) else NONE


def _ask(sight: Sight, after: tuple[str, ...], lit: list[str]) -> str:
    """Any step may be the only one shown, as the others can fill themselves in. So each names the cost."""
    if not after:
        return ""
    if after[0].startswith("ability:"):
        price = abilities.price(sight, after[0].removeprefix("ability:"))
        return f"{price} {abilities.step(sight, after, lit) or _next_step(sight, after, lit)}"
    if after[0] != "do:student":
        return _next_step(sight, after, lit)
    card = sight.box.students[sight.table.players[sight.seat].student]
    price = f"{card.title} costs {counted(card.cost, 'Mark')}."
    if len(after) == 1:
        return f"{price} Tap the hero who gets {gift(b.ICONS[card.gives])}."
    if lit != ["do:give"]:
        return f"{price} {_ASKS['do:token']}"
    own = after[1] == f"hero:{labels.own(sight)[0].number}"
    return f"{price} {'Take' if own else 'Give this hero'} {gift(b.ICONS[card.gives])}?"


def _meetup_terms(sight: Sight, classmate: int) -> str:
    if not sight.table.group_chat:
        return "You must name all three traits."
    hidden = 3 - (labels.own(sight)[1].face_up >> classmate * 3 & 7).bit_count()
    return f"You must guess {counted(hidden, 'face-down trait')}." if hidden else "There is no trait left to guess."


def _next_step(sight: Sight, after: tuple[str, ...], lit: list[str]) -> str:
    if (icon := _icon_at(sight, after)) != NONE:
        return f"{WORDS[b.ICONS[icon]][0]}: {labels.explained(sight, icon)}"
    kind, _, key = after[-1].partition(":")
    if kind == "costume":
        return "Choose the Danger that it stops." if any(pick.startswith("die:") for pick in lit) else "Play it?"
    box = sight.box
    if after[0] == "do:ask" and kind == "hero":
        kind, _, key = after[-2].partition(":")
    number = int(key.rpartition(".")[2]) if kind in ("mate", "task") else NONE
    if lit[0] == "do:meet":
        return f"Meet up with {labels.classmate(sight, number)}? {_meetup_terms(sight, number)}"
    if after[0] == "do:look" and kind == "mate":
        return f"Lose a memory cube for good, to see a trait of {labels.classmate(sight, number)}’s again?"
    first = lit[0].partition("-" if lit[0].startswith("do:") else ":")[0]
    return (_AFTER.get(after[-1]) or _ASKS.get(first, "Go ahead?")).format(
        mate=labels.classmate(sight, number) if kind == "mate" else "",
        task=box.tasks[number].name if kind == "task" else "",
    )


def _why_not(sight: Sight, after: tuple[str, ...], lit: list[str]) -> dict[str, str]:
    why = {} if after else {"*": refusals.expected(sight)}
    if sight.seat == NONE or not sight.table.frames or sight.table.ending:
        return why
    hero, city = labels.own(sight)
    box = sight.box
    at = city.number
    on_turn = sight.table.waiting >> sight.seat & 1 and prompt(sight) == "turn"
    double = after == ("ability:place-double",)
    if double or (on_turn and not after):
        why |= {f"space:{at}.{space}": refusals.space(sight, space, double) for space in range(len(city.icons))}
    if b.CHAT <= (icon := _icon_at(sight, after)) <= b.CHAT_ANY:
        why |= {f"mate:{at}.{number}": refusals.classmate(sight, icon, number) for number in range(b.CLASSMATES)}
    elif on_turn and not after:
        why |= {f"mate:{at}.{number}": "First choose a Chat or Meetup space." for number in range(b.CLASSMATES)}
        why |= {f"task:{at}.{n * 2 + k}": refusals.task(sight, n * 2 + k) for n in city.crimes for k in range(2)}
    if not after:
        cards = each(hero.hand | hero.laundry)
        why |= {f"costume:{box.costumes[card].key}": refusals.costume(sight, card) for card in cards}
        why["do:student"] = refusals.student(sight, "you" if labels.is_solo(sight) else "anyone")
        why |= {
            f"ability:{key}": refusals.ability(sight, key)
            for key in box.powers[sight.table.players[sight.seat].power].costs
        }
    elif after == ("ability:store-die",):
        why |= {f"die:{key}": "Remember keeps only a die that you stopped with Investigate." for key in b.DANGERS}
    elif after == ("ability:beam",) and not any(pick.startswith("die:") for pick in lit):
        why |= {f"die:{key}": "First tap the Costume whose Zap you play." for key in b.DANGERS}
    elif after[-1].startswith("costume:") or (len(after) == 1 and lit[0].startswith("die:")):
        why |= {f"die:{key}": f"That cannot stop a {name}." for key, name in zip(b.DANGERS, DANGERS, strict=True)}
    return {pick: text for pick, text in why.items() if text and pick not in lit}
