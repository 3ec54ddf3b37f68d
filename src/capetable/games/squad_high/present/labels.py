"""Gives each legal action a label. No two of a seat's actions have the same one."""

from typing import Final

from capetable.games.squad_high.pack.rules_text import ABILITIES, DANGERS, SKILLS, WORDS, meaning
from capetable.games.squad_high.present.scenes import prompt
from capetable.games.squad_high.rules import actions, constants, frames, multiverse, supplies
from capetable.games.squad_high.rules.constants import NONE, ON_TASK, ROOFTOPS
from capetable.games.squad_high.rules.knowledge import Knowledge
from capetable.games.squad_high.rules.position import City, Hero

_DONE: Final = {
    "after": "End the turn",
    "suggest": "Stay quiet",
    "goodbye": "Say goodbye",
    "play": "Finish",
    "helpers": "No more help",
    "dangers": "Take them all",
    "last-call": "Carry on",
}
_COSTUME: Final = {"costumes": "Keep", "prep": "Keep", "refresh": "Refresh", "lose": "Lose"}
# The abilities whose detail is a Danger.
TARGETS_A_DIE: Final = ("store-die", "spend-die", "stop-kind", "beam", "take-bruise")


def is_solo(known: Knowledge) -> bool:
    return len(known.table.heroes) == 1


def icon_meaning(known: Knowledge, icon: int) -> str:
    return meaning(constants.ICONS[icon], ["group_chat"] * known.table.group_chat + ["solo"] * is_solo(known))


def icon_name(icon: int) -> str:
    return WORDS[constants.ICONS[icon]][0]


def night_token(known: Knowledge, number: int, second: int) -> str:
    """Says where one of a hero's two Night tokens stands, in words that distinguish it from the other."""
    hero = known.table.heroes[number]
    tokens = hero.tokens[constants.NIGHT * 2 :]
    locations = [_token_location(known, hero, where) for where in tokens]
    if locations[0] != locations[1]:
        return locations[second]
    printed = known.components.icons
    icons = [icon_name(printed[where]) if where < ROOFTOPS else "after a Crime" for where in tokens]
    return f"{locations[second]} ({icons[second] if icons[0] != icons[1] else second + 1})"


def _token_location(known: Knowledge, hero: Hero, where: int) -> str:
    components, city = known.components, known.table.cities[hero.city]
    if where < 0:
        return ""
    if where >= ON_TASK:
        return components.tasks[where - ON_TASK].name
    if where >= ROOFTOPS or components.icons[where] == constants.PATROL:
        neighborhood = where - (ROOFTOPS if where >= ROOFTOPS else constants.FIRST_PATROL)
        return f"{components.neighborhoods[neighborhood].name} Rooftops"
    return components.locations[supplies.location_at(components, city, where)].name


def done(known: Knowledge) -> str:
    return _DONE.get(prompt(known), "")


def label(known: Knowledge, action: int) -> str:
    components = known.components
    table = known.table
    verb, number = actions.decode(action)
    hero, city = known.hero, known.city
    asked = prompt(known)
    match verb:
        case "hero":
            student, power = divmod(number, constants.MAX_IDENTITIES)
            return f"Be {components.students[student].name}, with {components.powers[power].name}"
        case "copy":
            original = table.players[multiverse.counterpart(table, hero.number)]
            copied = components.powers[original.power] if number else components.students[original.student]
            return f"Copy {copied.name}"
        case "visit" | "double":
            space, option = divmod(number, actions.OPTIONS)
            text = f"{_space(known, city, space, verb == 'double')}{_option(known, city.icons[space], option)}"
            return f"Time Double to {text}" if verb == "double" else text[0].upper() + text[1:]
        case "icon" if not table.frames:
            return f"Draw two {constants.COLOURS[number - actions.DRAW]} Costumes"
        case "icon":
            frame = table.frames[-1]
            assert isinstance(frame, frames.Icon)
            return _option(known, frame.icon, number)
        case "fight":
            word = "Dash to" if asked == "after" else "Fight"
            return f"{word} {components.crimes[number // 2].name}: {components.tasks[number].name}"
        case "close":
            where, partner = divmod(number, constants.MAX_PLAYERS)
            name = components.neighborhoods[where].name
            return f"Close the Portal over {name}, and swap with {_player_name(known, partner)}"
        case "costume":
            return f"{_COSTUME[asked]} {components.costumes[number].name}"
        case "bond":
            return ("Heal a Bruise" if number else "Gain a Like") if asked == "bonus" else _bond(number)
        case "answer":
            return f"{'Suggest' if asked == 'suggest' else 'Answer'} {components.traits[number].name}"
        case "play":
            return _play(known, *divmod(number, actions.USES))
        case "danger":
            return f"{'Take' if asked == 'dangers' else 'Stop'} a {DANGERS[number]}"
        case "ability":
            return _ability(known, *divmod(number, actions.DETAILS))
        case "assign":
            frame = table.frames[-1]
            assert isinstance(frame, frames.VillainFight)
            return f"{components.tasks[frame.tasks[0]].name} goes to {_player_name(known, number)}"
        case "student":
            card = table.student_of(known.seat)
            token = f", from {night_token(known, *divmod(number, 2))}" if card.gives == constants.NIGHT_TOKEN else ""
            return f"{card.title} for {_player_name(known, number // 2)}{token}"
        case "look":
            return f"Spend a cube to look again at {_trait_name(known, number)}"
        case "look-away":
            return "Look away"
        case "wish":
            other, task = divmod(number // 2, actions.CRIME_TASKS)
            return f"Ask {_player_name(known, other)} {'to' if number % 2 else 'not to'} {components.tasks[task].name}"
    return done(known)


def _bond(sweetheart: int) -> str:
    return "Become Sweethearts" if sweetheart else "Become Besties"


def _player_name(known: Knowledge, hero: int) -> str:
    return f"Player {known.table.heroes[hero].seat + 1}"


def classmate(known: Knowledge, number: int) -> str:
    return known.components.classmates[known.city.classmate_card(number)].name


def _trait_name(known: Knowledge, token: int) -> str:
    return f"{classmate(known, token // 3)}’s {constants.TRAIT_TYPES[token % 3].capitalize()} trait"


def _space(known: Knowledge, city: City, space: int, with_time: bool) -> str:
    """Names a space's location. It adds "first" or "second" only if the next space could have the same label."""
    components = known.components
    location = supplies.location_at(components, city, space)
    if location == NONE:
        return ""
    times = [time for time in range(3) if components.spaces_at[time] >> space & 1]
    name = components.locations[location].name
    name += f" ({constants.TIMES[times[0]]})" if with_time and len(times) == 1 else ""
    lookalikes = [
        other
        for other in (space - 1, space + 1)
        if 0 <= other < len(city.icons)
        and supplies.location_at(components, city, other) == location
        and components.spaces_at[times[0]] >> other & 1
        and _could_read_alike(city.icons[space], city.icons[other])
    ]
    return f"{name}, {'first' if lookalikes[0] > space else 'second'} space: " if lookalikes else f"{name}: "


def _could_read_alike(icon: int, other: int) -> bool:
    """Whether two icons can have an option in common."""
    if other == NONE:
        return False
    if constants.CHAT <= icon <= constants.CHAT_ANY and constants.CHAT <= other <= constants.CHAT_ANY:
        return constants.CHAT_ANY in (icon, other) or icon % 4 == other % 4
    wild = (constants.WILD_STUDY, constants.WILD_PREP)
    return icon == other or (min(icon, other) < constants.CHAT and max(icon, other) in wild)


def _option(known: Knowledge, icon: int, option: int) -> str:
    if option < actions.DRAW:
        return f"Study {SKILLS[option]}"
    if option < actions.TAKE_BACK:
        return f"Prep {constants.COLOURS[option - actions.DRAW]}"
    if option == actions.TAKE_BACK:
        return f"Refresh {constants.COLOURS[icon]}" if icon < constants.CHAT else "Refresh any colour"
    if option == actions.NO_CHOICE:
        return {constants.LIKE: "Gain a Like", constants.MARK: "Gain a Mark"}.get(icon) or icon_name(icon)
    if option < actions.HELP:
        return f"Meet up with {classmate(known, option - actions.MEET)}"
    if option < actions.PEEK:
        return f"Get Help from {classmate(known, option - actions.HELP)}"
    return f"Chat about {_trait_name(known, option - actions.PEEK)}"


def _change(change: int) -> str:
    return f"turn a {DANGERS[change // 4]} into a {DANGERS[change % 4]}"


def _play(known: Knowledge, card: int, use: int) -> str:
    costume = known.components.costumes[card]
    if use < actions.FOR_SECOND:
        return f"{costume.name} stops a {DANGERS[use]}"
    if use == actions.FOR_SECOND:
        return f"{costume.name}: {WORDS[f'second-{constants.SECOND_SYMBOLS[costume.second]}'][0]}"
    if use < actions.TO_CHANGE:
        return f"{costume.name} beams a {DANGERS[use - actions.AS_BEAM]}"
    return f"{costume.name}: {_change(use - actions.TO_CHANGE)}"


def _ability(known: Knowledge, index: int, detail: int) -> str:
    ability = constants.ABILITIES[index]
    name = ABILITIES[ability][0]
    if ability in TARGETS_A_DIE:
        return f"{name}: {DANGERS[detail]}"
    if ability == "change-die":
        return f"{name}: {_change(detail)}"
    if ability == "refresh-two":
        return f"{name}: {constants.COLOURS[detail]}"
    if ability == "refresh-colour":
        return f"{name}: {constants.COLOURS[detail % 4]} for {_player_name(known, detail // 4)}"
    return name
