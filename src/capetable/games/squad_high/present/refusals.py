"""Explains why a move is not allowed. Each function returns nothing for a move that the rules allow."""

from typing import Final

from capetable.games.squad_high.pack.rules_text import ABILITIES, SKILLS, counted
from capetable.games.squad_high.present import abilities, labels
from capetable.games.squad_high.present.scenes import prompt
from capetable.games.squad_high.rules import actions, frames, teamwork
from capetable.games.squad_high.rules import components as b
from capetable.games.squad_high.rules.components import NONE
from capetable.games.squad_high.rules.knowledge import Sight
from capetable.games.squad_high.rules.legal import legal_actions
from capetable.games.squad_high.rules.options import options, spaces_any_time, spaces_now
from capetable.games.squad_high.rules.position import ON_CARD

_EXPECTED: Final = {
    "heroes": "Choose a Student ID and a Power that are yours to choose.",
    "copy": "Choose which of your counterpart’s two cards to copy.",
    "alternates": "Choose the other half of your hero.",
    "turn": "It is your turn, and there is no pass: choose a lit space, or fight a Crime.",
    "after": "You have placed your token. Use your Power, or end your turn.",
    "icon": "First choose how to use the icon that you were given.",
    "bonus": "First choose your relationship bonus.",
    "prep": "First keep one of the two Costumes.",
    "refresh": "First choose a Costume to refresh.",
    "lose": "First choose a Costume to lose.",
    "suggest": "Suggest a symbol of the type that is asked about, or stay quiet.",
    "answer": "Answer with a symbol of the type that is asked about.",
    "bond": "First choose: Besties, or Sweethearts?",
    "goodbye": "The Meetup is over. Say goodbye.",
    "play": "The fight comes first: stop what you can, then finish.",
    "helpers": "Help with the fight, or say that you are done.",
    "dangers": "It is too late to stop them: take the Dangers that remain.",
    "last-call": "Use your Student ID now, or carry on.",
    "assign": "Choose a hero who has not yet taken one of the villain’s tasks.",
}
_KNOCKED_OUT: Final = "You are KO’ed. Heal before you fight again."


def expected(sight: Sight) -> str:
    """What to say of anything that has no better reason."""
    table = sight.table
    if table.ending:
        return "The game is over."
    if sight.seat == NONE:
        return "You are watching this game."
    if not table.waiting >> sight.seat & 1:
        return "It is not your move."
    asked = prompt(sight)
    return "Guess a trait that is still face down." if asked == "answer" and table.group_chat else _EXPECTED[asked]


def refusal(sight: Sight, action: int) -> str:
    if action >= actions.COUNT:
        return f"{action} is not an action in this game."
    if sight.table.ending or not sight.table.frames:
        return expected(sight)
    box = sight.box
    verb, number = actions.read(action)
    on_turn = prompt(sight) in ("turn", "after") and sight.table.waiting >> sight.seat & 1
    why = ""
    if verb == "visit" and on_turn and prompt(sight) == "turn":
        where, option = divmod(number, actions.OPTIONS)
        why = space(sight, where, False) or _option(sight, labels.own(sight)[1].icons[where], option)
    elif verb == "fight" and on_turn:
        why = task(sight, number)
    elif verb == "play" and number // actions.USES < len(box.costumes):
        why = costume(sight, number // actions.USES) or "That card cannot be played in that way."
    elif verb == "ability":
        key = b.ABILITIES[number // actions.DETAILS]
        usable = any(abilities.used_by(sight, each) == key for each in legal_actions(sight.table, sight.seat))
        why = f"{ABILITIES[key][0]} is not used in that way." if usable else ability(sight, key)
    elif verb == "double":
        why = _double(sight, *divmod(number, actions.OPTIONS))
    elif verb == "close" and on_turn and prompt(sight) == "turn":
        why = _portal(sight, number // b.MAX_PLAYERS)
    elif verb == "student":
        why = student(sight)
    elif verb == "look" and (sight.table.group_chat or sight.table.notebook):
        why = "This game has no second looks."
    elif verb == "look":
        why = "A second look takes a memory cube of yours, from a face-down trait."
    return why or expected(sight)


def _double(sight: Sight, where: int, option: int) -> str:
    if not any(actions.read(action)[0] == "double" for action in legal_actions(sight.table, sight.seat)):
        return ability(sight, "place-double")
    return space(sight, where, True) or _option(sight, labels.own(sight)[1].icons[where], option)


def _portal(sight: Sight, neighborhood: int) -> str:
    if not sight.table.portals() >> neighborhood & 1:
        return "There is no Portal there."
    if labels.own(sight)[1].finished:
        return "Your city is saved, and its heroes close no more Portals."
    return "You can swap only with your counterpart, or with the Wildcard Hero."


def space(sight: Sight, number: int, any_time: bool) -> str:
    table = sight.table
    hero, city = labels.own(sight)
    if number >= len(city.icons) or (number < b.FIRST_PATROL and city.icons[number] == NONE):
        return "There is no such space."
    if not (spaces_any_time(table, hero) if any_time else spaces_now(table, hero)) >> number & 1:
        times = [name for name, spaces in zip(b.TIMES, sight.box.spaces_at, strict=True) if spaces >> number & 1]
        if city.finished:
            return "Your city is saved: Patrol, or take one of its four quiet actions."
        return f"That space is for the {times[0].capitalize()}." if times else "That is for a city that is saved."
    icon = city.icons[number]
    if icon == NONE:
        return "That Location is damaged."
    if city.taken >> number & 1:
        return "A token is there already, until the End of Day."
    return "" if options(table, hero, icon, 0) else _idle_icon(sight, icon)


def _idle_icon(sight: Sight, icon: int) -> str:
    if icon < b.CHAT:
        return f"You have no {SKILLS[icon]} schoolwork, and no {b.COLOURS[icon]} Costume is left to gain."
    if icon <= b.CHAT_ANY:
        return "No Classmate of that Interest has anything for you now."
    return {
        b.WILD_STUDY: "You have no schoolwork.",
        b.HEAL: "You have no Bruise to heal.",
        b.LIKE: "The city has no Likes left.",
        b.REFRESH: "Your Laundry is empty.",
        b.MARK: "The bag is empty.",
    }.get(icon, "No Costume is left to gain.")


def _option(sight: Sight, icon: int, option: int) -> str:
    if option < actions.MEET or not b.CHAT <= icon <= b.CHAT_ANY:
        return "That space cannot be used in that way."
    number = (option - actions.PEEK) // 3 if option >= actions.PEEK else (option - actions.MEET) % b.CLASSMATES
    return classmate(sight, icon, number)


def classmate(sight: Sight, icon: int, number: int) -> str:
    """Why a Chat or a Meetup cannot be with this Classmate, or not in the way that was tried."""
    hero, city = labels.own(sight)
    name = labels.classmate(sight, number)
    if icon != b.CHAT_ANY and sight.box.interests[number] != icon % 4:
        return f"{name} is not {b.INTERESTS[icon % 4].capitalize()}."
    if city.friends[number] != NONE:
        hurt = city.damaged_classmates >> number & 1
        return (
            f"{name} is hurt, and gives no Help." if hurt else f"{name} is a friend, with no Help that you can use now."
        )
    if b.MEETUP <= icon < b.CHAT_ANY and city.friends.count(hero.number) == b.RELATIONSHIPS:
        return f"You have all {b.RELATIONSHIPS} of your relationships."
    return f"You cannot do that with {name} now."


def task(sight: Sight, number: int) -> str:
    hero, city = labels.own(sight)
    if number // 2 not in city.crimes:
        return "That Crime is not happening in your city."
    if not city.open_tasks >> number & 1:
        return "That task is taken."
    return "" if hero.health else _KNOCKED_OUT


def _bystander(sight: Sight) -> str:
    """Why the seat can play nothing in a fight."""
    hero, _ = labels.own(sight)
    fight = sight.table.frames[-1] if sight.table.frames else None
    if not isinstance(fight, frames.Fight):
        return "Costumes and Powers are for fights."
    if fight.stage == "dangers":
        return _EXPECTED["dangers"] if fight.hero == hero.number else "It is too late to stop these Dangers."
    if not hero.health:
        return "You are KO’ed, so you can use no Costume or Power."
    if not teamwork.takes_part(sight.table, hero, fight):
        if fight.neighborhood == NONE:
            return "Only heroes who have finished their own task can help."
        if not teamwork.in_reach(sight.table, hero, fight):
            return "That fight is in the other universe, with no Portal to reach it by."
        return "To help, you need a token on the Rooftops or a Crime in that neighborhood."
    return (
        "First choose a Danger for your spare symbol." if fight.extra(hero.number, "stop") and fight.dangers() else ""
    )


def costume(sight: Sight, card: int) -> str:
    hero, _ = labels.own(sight)
    name = sight.box.costumes[card].name
    if not hero.hand >> card & 1:
        return f"{name} is in your Laundry." if hero.laundry >> card & 1 else f"{name} is not in your hand."
    if why := _bystander(sight):
        return why
    fight = sight.table.frames[-1]
    assert isinstance(fight, frames.Fight)
    if fight.plays.count((hero.number, card)) >= sight.box.plays_a_task:
        return f"{name} has been played {counted(sight.box.plays_a_task, 'time')} in this task, which is the limit."
    first = actions.PLAY + card * actions.USES
    if any(first <= action < first + actions.USES for action in teamwork.fight_actions(sight.table, hero, fight)):
        return ""
    return f"{name} has no symbol that helps against what is left."


def ability(sight: Sight, key: str) -> str:
    """Its answer is true only of an ability that no legal action uses."""
    player = sight.table.players[sight.seat]
    cost = sight.box.powers[player.power].costs.get(key)
    name = ABILITIES[key][0]
    if cost is None:
        return f"Your Power has no {name}."
    if cost > player.likes:
        return f"{name} costs {counted(cost, 'Like')}, and you have {player.likes}."
    hero, city = labels.own(sight)
    if key == "dash":
        if not city.open_tasks:
            return "There is no open task to Dash to."
        return "Dash comes on your turn, straight after you use a space." if hero.health else _KNOCKED_OUT
    if key == "place-double":
        if player.double != ON_CARD:
            return f"Your Time Double is not ready. {ABILITIES['gain-double'][0]} gains it."
        return "Your Time Double needs an empty space, and your turn or a fight that you are in."
    return _bystander(sight) or f"{name} would do nothing now. {ABILITIES[key][1]}"


def student(sight: Sight, whom: str = "that hero") -> str:
    hero, _ = labels.own(sight)
    card = sight.box.students[sight.table.players[sight.seat].student]
    if len(hero.marks) < card.cost:
        return f"{card.title} costs {counted(card.cost, 'Mark')}, and you have {len(hero.marks)}."
    return f"{card.title} would do nothing for {whom} now."
