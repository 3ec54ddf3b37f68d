"""Gives each legal action a label. No two of a seat's actions have the same one."""

from typing import Final

from capetable.games.squad_high.pack.rules_text import ABILITIES, DANGERS, SKILLS, WORDS, meaning
from capetable.games.squad_high.present.scenes import prompt
from capetable.games.squad_high.rules import actions, frames, multiverse, supplies
from capetable.games.squad_high.rules import components as b
from capetable.games.squad_high.rules.components import NONE
from capetable.games.squad_high.rules.knowledge import Sight
from capetable.games.squad_high.rules.position import ON_TASK, ROOFTOPS, City, Hero

_DONE: Final = {
    "after": "End the turn",
    "suggest": "Stay quiet",
    "goodbye": "Say goodbye",
    "play": "Finish",
    "helpers": "No more help",
    "dangers": "Take them all",
    "last-call": "Carry on",
}
_COSTUME: Final = {"prep": "Keep", "refresh": "Refresh", "lose": "Lose"}
# The abilities whose detail is a Danger.
AT_A_DIE: Final = ("store-die", "spend-die", "stop-kind", "beam", "take-bruise")


def own(sight: Sight) -> tuple[Hero, City]:
    hero = sight.table.heroes[sight.table.players[sight.seat].hero]
    return hero, sight.table.cities[hero.city]


def is_solo(sight: Sight) -> bool:
    return len(sight.table.heroes) == 1


def explained(sight: Sight, icon: int) -> str:
    """What an icon does in this game's modes."""
    return meaning(b.ICONS[icon], ["group_chat"] * sight.table.group_chat + ["solo"] * is_solo(sight))


def night_token(sight: Sight, number: int, second: int) -> str:
    """Where one of a hero's two Night tokens stands, in words that tell it from the other."""
    hero = sight.table.heroes[number]
    tokens = hero.tokens[b.NIGHT * 2 :]
    places = [_token_place(sight, hero, where) for where in tokens]
    if places[0] != places[1]:
        return places[second]
    icons = [WORDS[b.ICONS[sight.box.icons[where]]][0] if where < ROOFTOPS else "after a Crime" for where in tokens]
    return f"{places[second]} ({icons[second] if icons[0] != icons[1] else second + 1})"


def _token_place(sight: Sight, hero: Hero, where: int) -> str:
    box, city = sight.box, sight.table.cities[hero.city]
    if where < 0:
        return ""
    if where >= ON_TASK:
        return box.tasks[where - ON_TASK].name
    if where >= ROOFTOPS or box.icons[where] == b.PATROL:
        return f"{box.neighborhoods[where - (ROOFTOPS if where >= ROOFTOPS else b.FIRST_PATROL)].name} Rooftops"
    return box.places[supplies.place_at(box, city, where)].name


def done(sight: Sight) -> str:
    return _DONE.get(prompt(sight), "")


def label(sight: Sight, action: int) -> str:
    box = sight.box
    table = sight.table
    verb, number = actions.read(action)
    hero, city = own(sight)
    asked = prompt(sight)
    match verb:
        case "hero":
            student, power = divmod(number, b.MAX_IDENTITIES)
            return f"Be {box.students[student].name}, with {box.powers[power].name}"
        case "copy":
            original = table.players[multiverse.counterpart(table, hero.number)]
            return f"Copy {(box.powers[original.power] if number else box.students[original.student]).name}"
        case "visit" | "double":
            space, option = divmod(number, actions.OPTIONS)
            text = f"{_space(sight, city, space, verb == 'double')}{_option(sight, city.icons[space], option)}"
            return f"Time Double to {text}" if verb == "double" else text[0].upper() + text[1:]
        case "icon":
            frame = table.frames[-1]
            assert isinstance(frame, frames.Icon)
            return _option(sight, frame.icon, number)
        case "fight":
            return (
                f"{'Dash to' if asked == 'after' else 'Fight'} {box.crimes[number // 2].name}: {box.tasks[number].name}"
            )
        case "close":
            where, partner = divmod(number, b.MAX_PLAYERS)
            return f"Close the Portal over {box.neighborhoods[where].name}, and swap with {_who(sight, partner)}"
        case "costume":
            return f"{_COSTUME[asked]} {box.costumes[number].name}"
        case "bond":
            return ("Heal a Bruise" if number else "Gain a Like") if asked == "bonus" else _bond(number)
        case "answer":
            return f"{'Suggest' if asked == 'suggest' else 'Answer'} {box.traits[number].name}"
        case "play":
            return _play(sight, *divmod(number, actions.USES))
        case "danger":
            return f"{'Take' if asked == 'dangers' else 'Stop'} a {DANGERS[number]}"
        case "ability":
            return _ability(sight, *divmod(number, actions.DETAILS))
        case "assign":
            frame = table.frames[-1]
            assert isinstance(frame, frames.Showdown)
            return f"{box.tasks[frame.tasks[0]].name} goes to {_who(sight, number)}"
        case "student":
            card = box.students[table.players[sight.seat].student]
            token = f", from {night_token(sight, *divmod(number, 2))}" if card.gives == b.NIGHT_TOKEN else ""
            return f"{card.title} for {_who(sight, number // 2)}{token}"
        case "look":
            return f"Spend a cube to look again at {_token(sight, number)}"
        case "look-away":
            return "Look away"
        case "wish":
            other, task = divmod(number // 2, actions.CRIME_TASKS)
            return f"Ask {_who(sight, other)} {'to' if number % 2 else 'not to'} {box.tasks[task].name}"
    return done(sight)


def _bond(sweetheart: int) -> str:
    return "Become Sweethearts" if sweetheart else "Become Besties"


def _who(sight: Sight, hero: int) -> str:
    return f"Player {sight.table.heroes[hero].seat + 1}"


def classmate(sight: Sight, number: int) -> str:
    return sight.box.faces[own(sight)[1].face(number)].name


def _token(sight: Sight, token: int) -> str:
    return f"{classmate(sight, token // 3)}’s {b.TRAIT_TYPES[token % 3].capitalize()} trait"


def _space(sight: Sight, city: City, space: int, with_time: bool) -> str:
    """Where a space is, with no more said than tells it from its neighbours."""
    box = sight.box
    place = supplies.place_at(box, city, space)
    if place == NONE:
        return ""
    times = [time for time in range(3) if box.spaces_at[time] >> space & 1]
    name = box.places[place].name + (f" ({b.TIMES[times[0]]})" if with_time and len(times) == 1 else "")
    twins = [
        other
        for other in (space - 1, space + 1)
        if 0 <= other < len(city.icons)
        and supplies.place_at(box, city, other) == place
        and box.spaces_at[times[0]] >> other & 1
        and _could_read_alike(city.icons[space], city.icons[other])
    ]
    return f"{name}, {'first' if twins[0] > space else 'second'} space: " if twins else f"{name}: "


def _could_read_alike(icon: int, other: int) -> bool:
    """Whether two icons can have an option in common."""
    if other == NONE:
        return False
    if b.CHAT <= icon <= b.CHAT_ANY and b.CHAT <= other <= b.CHAT_ANY:
        return b.CHAT_ANY in (icon, other) or icon % 4 == other % 4
    wild = (b.WILD_STUDY, b.WILD_PREP)
    return icon == other or (min(icon, other) < b.CHAT and max(icon, other) in wild)


def _option(sight: Sight, icon: int, option: int) -> str:
    if option < actions.DRAW:
        return f"Study {SKILLS[option]}"
    if option < actions.TAKE_BACK:
        return f"Prep {b.COLOURS[option - actions.DRAW]}"
    if option == actions.TAKE_BACK:
        return f"Refresh {b.COLOURS[icon]}" if icon < b.CHAT else "Refresh any colour"
    if option == actions.DO:
        return {b.LIKE: "Gain a Like", b.MARK: "Gain a Mark"}.get(icon) or WORDS[b.ICONS[icon]][0]
    if option < actions.HELP:
        return f"Meet up with {classmate(sight, option - actions.MEET)}"
    if option < actions.PEEK:
        return f"Get Help from {classmate(sight, option - actions.HELP)}"
    return f"Chat about {_token(sight, option - actions.PEEK)}"


def _change(change: int) -> str:
    return f"turn a {DANGERS[change // 4]} into a {DANGERS[change % 4]}"


def _play(sight: Sight, card: int, use: int) -> str:
    costume = sight.box.costumes[card]
    if use < actions.FOR_SECOND:
        return f"{costume.name} stops a {DANGERS[use]}"
    if use == actions.FOR_SECOND:
        return f"{costume.name}: {WORDS[f'second-{b.SECONDS[costume.second]}'][0]}"
    if use < actions.TO_CHANGE:
        return f"{costume.name} beams a {DANGERS[use - actions.AS_BEAM]}"
    return f"{costume.name}: {_change(use - actions.TO_CHANGE)}"


def _ability(sight: Sight, index: int, detail: int) -> str:
    ability = b.ABILITIES[index]
    name = ABILITIES[ability][0]
    if ability in AT_A_DIE:
        return f"{name}: {DANGERS[detail]}"
    if ability == "change-die":
        return f"{name}: {_change(detail)}"
    if ability == "refresh-two":
        return f"{name}: {b.COLOURS[detail]}"
    if ability == "refresh-colour":
        return f"{name}: {b.COLOURS[detail % 4]} for {_who(sight, detail // 4)}"
    return name
