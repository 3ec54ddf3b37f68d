"""Explains why a move is not allowed. A function returns an empty string if it finds no reason."""

from typing import Final

from capetable.games.squad_high.pack.glossary import SKILLS, counted
from capetable.games.squad_high.present import abilities, labels
from capetable.games.squad_high.present.scenes import prompt
from capetable.games.squad_high.rules import actions, amounts, constants, frames, lasting, teamwork
from capetable.games.squad_high.rules.abilities import asks_for_space, can_pay_rest, cost, funds, new_effect, uses_left
from capetable.games.squad_high.rules.components import Ability
from capetable.games.squad_high.rules.constants import NONE, ON_CARD
from capetable.games.squad_high.rules.fight_options import fight_actions
from capetable.games.squad_high.rules.knowledge import Knowledge
from capetable.games.squad_high.rules.legal import legal_actions
from capetable.games.squad_high.rules.options import options, spaces_any_time, spaces_now
from capetable.games.squad_high.rules.reach import can_reach

_EXPECTED: Final = {
    "heroes": "Choose a Student ID and a Power from those that you are offered.",
    "copy": "Choose which of your counterpart’s two cards to copy.",
    "alternates": "Choose the other half of your hero.",
    "costumes": "Choose a colour that still has cards, and then keep one of the two Costumes.",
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
    "offer": "First say whether you use the ability.",
    "choose": "First make the choice that the ability asks for.",
    "assign": "Choose a hero who has not yet taken one of the villain’s tasks.",
}
_KNOCKED_OUT: Final = "You are KO’ed. Heal before you fight again."


def expected(known: Knowledge) -> str:
    """Says what the game is waiting for. It is the answer when there is no more specific reason."""
    table = known.table
    if table.ending:
        return "The game is over."
    if known.seat == NONE:
        return "You are watching this game."
    if not table.waiting >> known.seat & 1:
        return "It is not your move."
    asked = prompt(known)
    return "Guess a trait that is still face down." if asked == "answer" and table.group_chat else _EXPECTED[asked]


def refusal(known: Knowledge, action: int) -> str:
    if action >= actions.COUNT:
        return f"{action} is not an action in this game."
    if known.table.ending or not known.table.frames:
        return expected(known)
    components = known.components
    verb, number = actions.decode(action)
    on_turn = prompt(known) in ("turn", "after") and known.table.waiting >> known.seat & 1
    why = ""
    if verb == "visit" and on_turn and prompt(known) == "turn":
        where, option = divmod(number, actions.OPTIONS)
        why = space(known, where, False) or _option(known, known.city.icons[where], option)
    elif verb == "fight" and on_turn:
        why = task(known, number)
    elif verb == "play" and number // actions.USES < len(components.costumes):
        why = costume(known, number // actions.USES) or "That card cannot be played in that way."
    elif verb in ("ability", "any-time", "student", "double") and not asks_for_space(known.table):
        why = _misused_ability(known, action)
    elif verb == "close" and on_turn and prompt(known) == "turn":
        why = _portal(known, number // constants.MAX_PLAYERS)
    elif verb == "look" and (known.table.group_chat or known.table.notebook):
        why = "This game has no second looks."
    elif verb == "look":
        why = "You can look again only at a face-down trait that has your memory cube on it."
    return why or expected(known)


def _misused_ability(known: Knowledge, action: int) -> str:
    used = abilities.used_by(known, action)
    if used is None:
        return "You have no such ability."
    verb, number = actions.decode(action)
    if all(abilities.used_by(known, each) is not used for each in legal_actions(known.table, known.seat)):
        return ability(known, used, "that hero")
    if verb == "double":
        where, option = divmod(number, actions.OPTIONS)
        return space(known, where, True) or _option(known, known.city.icons[where], option)
    return ability(known, used, "that hero") if verb == "student" else f"{used.name} is not used in that way."


def _portal(known: Knowledge, neighborhood: int) -> str:
    if not known.table.portals() >> neighborhood & 1:
        return "There is no Portal there."
    if known.city.finished:
        return "Your city is saved, and its heroes close no more Portals."
    return "You can swap only with your counterpart, or with the Wildcard Hero."


def space(known: Knowledge, number: int, any_time: bool) -> str:
    table = known.table
    hero, city = known.hero, known.city
    if number >= len(city.icons) or city.icons[number] == known.components.icons[number] == NONE:
        return "There is no such space."
    if not (spaces_any_time(table, hero) if any_time else spaces_now(table, hero)) >> number & 1:
        if city.finished:
            return "Your city is saved: you can Patrol, Refresh, gain a Mark, Heal or Chat."
        times = [name for time, name in enumerate(constants.TIMES) if known.components.spaces_at[time] >> number & 1]
        return f"That space is for the {times[0].capitalize()}." if times else "That action is only for a saved city."
    icon = city.icons[number]
    if icon == NONE:
        return "That Location is damaged."
    if not lasting.open_spaces(table, hero, 1 << number):
        return "A card forbids you to use that space now."
    if city.taken >> number & 1:
        return "A token is there already, until the End of Day."
    return "" if options(table, hero, icon, 0) else _why_icon_is_useless(known, icon)


def _why_icon_is_useless(known: Knowledge, icon: int) -> str:
    if icon < constants.CHAT:
        return f"You have no {SKILLS[icon]} schoolwork, and no {constants.COLOURS[icon]} Costume is left to gain."
    if icon <= constants.CHAT_ANY:
        return "You cannot do that with any Classmate of that Interest now."
    return {
        constants.WILD_STUDY: "You have no schoolwork.",
        constants.HEAL: "You have no Bruise to heal.",
        constants.LIKE: "The city has no Likes left.",
        constants.REFRESH: "Your Laundry is empty.",
        constants.MARK: "The bag is empty.",
    }.get(icon, "No Costume is left to gain.")


def _option(known: Knowledge, icon: int, option: int) -> str:
    if option < actions.MEET or not constants.CHAT <= icon <= constants.CHAT_ANY:
        return "That space cannot be used in that way."
    number = (option - actions.PEEK) // 3 if option >= actions.PEEK else (option - actions.MEET) % constants.CLASSMATES
    return classmate(known, icon, number)


def classmate(known: Knowledge, icon: int, number: int) -> str:
    """Says why a Chat or a Meetup with this Classmate was refused."""
    hero, city = known.hero, known.city
    name = labels.classmate(known, number)
    if icon != constants.CHAT_ANY and known.components.interests[number] != icon % 4:
        return f"{name} is not {constants.INTERESTS[icon % 4].capitalize()}."
    if city.friends[number] != NONE:
        if city.damaged_classmates >> number & 1:
            return f"{name} is hurt, and gives no Help."
        return f"{name} is a friend, with no Help that you can use now."
    if constants.MEETUP <= icon < constants.CHAT_ANY and city.friends.count(hero.number) == constants.RELATIONSHIPS:
        return f"You have all {constants.RELATIONSHIPS} of your relationships."
    return f"You cannot do that with {name} now."


def task(known: Knowledge, number: int) -> str:
    hero, city = known.hero, known.city
    if number // 2 not in city.crimes:
        return "That Crime is not happening in your city."
    if not city.open_tasks >> number & 1:
        return "That task is taken."
    if not hero.health:
        return _KNOCKED_OUT
    return "" if number in lasting.open_tasks(known.table, hero) else "A card forbids you to take that task now."


def _why_cannot_fight(known: Knowledge) -> str:
    hero = known.hero
    fight = known.table.top_frame()
    if not isinstance(fight, frames.Fight):
        return "Costumes and Powers are for fights."
    if fight.stage == "dangers":
        return _EXPECTED["dangers"] if fight.hero == hero.number else "It is too late to stop these Dangers."
    if not hero.health:
        return "You are KO’ed, so you can use no Costume or Power."
    if not teamwork.takes_part(known.table, hero, fight):
        if lasting.is_banned(known.table, hero, "teamwork"):
            return "A card forbids you to use Teamwork now."
        if fight.neighborhood == NONE:
            return "Only heroes who have finished their own task can help."
        if not can_reach(known.table, hero, fight):
            return "That fight is in the other universe, with no Portal to reach it by."
        return "To help, you need a token on the Rooftops or a Crime in that neighborhood."
    has_spare = fight.must_place_stop(hero.number)
    return "First choose a Danger for your spare symbol." if has_spare else ""


def costume(known: Knowledge, card: int) -> str:
    hero = known.hero
    name = known.components.costumes[card].name
    if not hero.hand >> card & 1:
        return f"{name} is in your Laundry." if hero.laundry >> card & 1 else f"{name} is not in your hand."
    if why := _why_cannot_fight(known):
        return why
    fight = known.table.frames[-1]
    assert isinstance(fight, frames.Fight)
    if fight.plays.count((hero.number, card)) >= (limit := known.components.plays_a_task):
        return f"{name} has been played {counted(limit, 'time')} in this task, which is the limit."
    if not lasting.playable(known.table, hero) >> card & 1:
        return f"A card forbids you to play {name} now."
    first = actions.PLAY + card * actions.USES
    if any(first <= action < first + actions.USES for action in fight_actions(known.table, hero, fight)):
        return ""
    return f"{name} has no symbol that helps against what is left."


def ability(known: Knowledge, used: Ability, whom: str = "anyone") -> str:
    """Says why an ability cannot be used. Call it only for an ability that no legal action uses."""
    table, hero, name = known.table, known.hero, used.name
    price, has = cost(table, hero, used), funds(table, hero, used)
    if price > has:
        return f"{name} costs {counted(price, abilities.currency(used))}, and you have {has}."
    if lasting.is_banned(table, hero, f"{used.kind}s"):
        return f"A card forbids you to use {name} now."
    if uses_left(table, hero, used) <= 0:
        return f"You have used {name} as often as you can for now. {used.text}"
    effect = new_effect(table, hero, used)
    if not can_pay_rest(table, effect, used):
        return f"You cannot pay for {name}. {used.text}"
    if not amounts.holds(table, effect, used.condition):
        return f"The condition of {name} is not met. {used.text}"
    first = used.steps[0]
    if first.do == "fight" and not (hero.health and known.city.open_tasks):
        return _KNOCKED_OUT if known.city.open_tasks else f"There is no open task for {name} to take you to."
    if first.do == "send-double" and table.players[known.seat].double != ON_CARD:
        gaining = [each.name for each in table.power_of(known.seat).abilities if _gains_double(each)]
        return "Your Time Double is not ready." + "".join(f" Use {other} to gain it." for other in gaining[:1])
    if used.when == "any-time":
        return f"{name} would do nothing{f' for {whom}' * first.picks_hero} now."
    if used.when == "after-visit":
        return f"You can use {name} only on your turn, just after you use a space."
    in_fight = used.when not in ("turn", "turn-or-fight")
    return (_why_cannot_fight(known) if in_fight else "") or f"{name} would do nothing now. {used.text}"


def _gains_double(ability: Ability) -> bool:
    return any(step.do == "gain-double" for step in ability.steps)
