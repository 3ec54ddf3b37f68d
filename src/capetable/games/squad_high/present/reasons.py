"""Explains why a move is good, for hints. Each reason is a fact of the seat's view and the rules."""

from collections import Counter

from capetable.core.bits import each
from capetable.games.squad_high.pack.rules_text import ABILITIES, DANGERS, WORDS, counted, dice, gift
from capetable.games.squad_high.present import abilities, labels, picks
from capetable.games.squad_high.present.scenes import prompt
from capetable.games.squad_high.rules import actions, fights, frames, meetups, multiverse, supplies, teamwork
from capetable.games.squad_high.rules import components as b
from capetable.games.squad_high.rules.components import NONE
from capetable.games.squad_high.rules.knowledge import Sight
from capetable.games.squad_high.rules.position import RETURNED, UPRIGHT, Hero


def reason(sight: Sight, legal: list[int], action: int) -> str:
    words, ability = _reason(sight, legal, action), abilities.used_by(sight, action)
    return f"{words} {_price(sight, ability)}" if ability else words


def _reason(sight: Sight, legal: list[int], action: int) -> str:
    box, table = sight.box, sight.table
    verb, number = actions.read(action)
    hero, city = labels.own(sight)
    frame = table.frames[-1] if table.frames else None
    match verb:
        case "hero":
            student, power = divmod(number, b.MAX_IDENTITIES)
            return f"{_student(sight, student)} {_power(sight, power)}"
        case "copy":
            original = table.players[multiverse.counterpart(table, hero.number)]
            return _power(sight, original.power) if number else _student(sight, original.student)
        case "visit" | "double":
            space, option = divmod(number, actions.OPTIONS)
            return _option(sight, city.icons[space], option)
        case "icon":
            assert isinstance(frame, frames.Icon)
            return _option(sight, frame.icon, number)
        case "fight":
            cost = "Crime costs 2 damage tokens" if len(city.heroes) == 1 else "task costs a damage token"
            stake = f"Left open, this {cost}, and the city has {city.supply}."
            return f"{stake} {_odds(sight, hero, number)}"
        case "assign":
            assert isinstance(frame, frames.Showdown)
            return _odds(sight, table.heroes[number], frame.tasks[0])
        case "close":
            return f"With {b.RIFTS} Portals open the heroes lose, and the count is {table.portals().bit_count()}."
        case "costume":
            return _costume(sight, number)
        case "bond":
            return _bond(sight, number == 1)
        case "answer":
            assert isinstance(frame, frames.Meetup)
            return _answer(sight, frame, *divmod(number, b.SYMBOLS))
        case "play":
            return _play(sight, *divmod(number, actions.USES))
        case "danger":
            return _danger(sight, number)
        case "ability":
            return ABILITIES[b.ABILITIES[number // actions.DETAILS]][1]
        case "student":
            card = box.students[table.players[sight.seat].student]
            price = f"It costs {card.cost} of your {counted(len(hero.marks), 'Mark')}."
            return f"{price} {labels.explained(sight, card.gives)}"
        case "look":
            return "You see the trait again, and the cube leaves the game."
        case "look-away":
            return "The trait goes face down again."
        case "wish":
            return "Asking costs nothing, and takes no action."
    return _done(sight, legal)


def _student(sight: Sight, number: int) -> str:
    card = sight.box.students[number]
    whom = "" if labels.is_solo(sight) else ", to use or to give"
    return f"{card.name} turns {counted(card.cost, 'Mark')} into {gift(b.ICONS[card.gives])}{whom}."


def _power(sight: Sight, number: int) -> str:
    card = sight.box.powers[number]
    return f"{card.name} gives you {' and '.join(ABILITIES[key][0] for key in b.ABILITIES if key in card.costs)}."


def _option(sight: Sight, icon: int, option: int) -> str:
    hero = labels.own(sight)[0]
    if option < actions.DRAW:
        return _study(sight)
    if option < actions.TAKE_BACK:
        suit = option - actions.DRAW
        return f"You gain a Costume. Of the {hero.hand.bit_count()} in your hand, {_with(sight, suit)}."
    if option == actions.TAKE_BACK or icon == b.REFRESH:
        return f"You take a Costume back from your Laundry, which holds {hero.laundry.bit_count()}."
    if option == actions.DO:
        return _gain(sight, icon)
    if option < actions.HELP:
        return f"{_acquaintance(sight, option - actions.MEET)} {_rumors(sight)}".strip()
    if option < actions.PEEK:
        return _help(sight, option - actions.HELP)
    asked = "only for those still face down" if sight.table.group_chat else "for all three"
    return f"{_acquaintance(sight, (option - actions.PEEK) // 3)} A Meetup asks {asked}."


def _help(sight: Sight, mate: int) -> str:
    hero, city = labels.own(sight)
    icon = sight.box.helps[city.face(mate)]
    words = f"{labels.classmate(sight, mate)}’s Help is {WORDS[b.ICONS[icon]][0]}. {labels.explained(sight, icon)}"
    if city.friends[mate] != hero.number:
        return words
    if city.sweethearts >> mate & 1:
        return words + " Your Sweetheart can heal you too." * (hero.health < sight.box.health)
    return words + " Your Bestie can give you a Like too." * (city.likes > 0)


def _with(sight: Sight, suit: int) -> str:
    count = sum(suit in sight.box.costumes[card].symbols for card in each(labels.own(sight)[0].hand))
    return f"{count or 'none'} {'have' if count > 1 else 'has'} {b.SUITS[suit].capitalize()}"


def _study(sight: Sight) -> str:
    box = sight.box
    hero = labels.own(sight)[0]
    now, then = supplies.grade(box, hero), min(len(hero.schoolwork) - 1, len(box.grades) - 1)
    if now == then:
        return f"You gain a Mark, with {len(hero.schoolwork) - 1} schoolwork left."
    peril = f" Ending the Day on {box.grades[now]} loses the game." * (now == len(box.grades) - 1)
    return f"Your grade goes from {box.grades[now]} to {box.grades[then]}, and you gain a Mark.{peril}"


def _gain(sight: Sight, icon: int) -> str:
    hero = labels.own(sight)[0]
    if icon == b.HEAL:
        return f"Your health goes from {hero.health} to {min(hero.health + 1, sight.box.health)}."
    if icon == b.LIKE:
        return f"Likes pay for your Power, and you have {sight.table.players[sight.seat].likes}."
    if icon == b.MARK:
        return f"Marks pay for your Student ID, and you have {len(hero.marks)}."
    back = min(hero.laundry.bit_count(), 2)
    refresh = f"You take {counted(back, 'Costume')} back from your Laundry. " * bool(back)
    if labels.is_solo(sight):
        return refresh.rstrip() or "Your Laundry is empty, so this only passes the time."
    return f"{refresh}For the rest of the Day you can help with Crimes there."


def _acquaintance(sight: Sight, mate: int) -> str:
    """Who has seen which token is open, whatever the tokens show."""
    table = sight.table
    city = labels.own(sight)[1]
    seen = city.face_up
    for number in city.heroes:
        seen |= table.players[table.heroes[number].seat].seen >> city.number * b.TRAITS
    count = (seen >> mate * 3 & 7).bit_count()
    who = "The squad has" if len(city.heroes) > 1 else "You have"
    return f"{who} seen {count or 'none'} of {labels.classmate(sight, mate)}’s 3 traits."


def _rumors(sight: Sight) -> str:
    city = labels.own(sight)[1]
    needed = city.squad.clues_at[-1] - city.rumors
    return f"A new friend brings a Rumor, and unmasking the villain takes {needed} more." * (needed > 0)


def _odds(sight: Sight, hero: Hero, number: int) -> str:
    if not hero.health:
        return f"KO’ed, Player {hero.seat + 1} cannot fight, so the task costs a damage token and no dice are rolled."
    task = sight.box.tasks[number]
    count = sum(any(symbol in task.suits for symbol in sight.box.costumes[card].symbols) for card in each(hero.hand))
    who = "you hold" if hero.seat == sight.seat else f"Player {hero.seat + 1} holds"
    return f"It rolls {dice(task.dice)}, and {who} {counted(count, 'matching Costume')}."


def _costume(sight: Sight, number: int) -> str:
    card = sight.box.costumes[number]
    symbols = " and ".join(b.SUITS[symbol].capitalize() for symbol in card.symbols)
    second = "" if card.second == NONE else f", or else {WORDS[f'second-{b.SECONDS[card.second]}'][0]}"
    return f"It has {symbols}{second}. In your hand now, {_with(sight, card.symbols[0])}."


def _bond(sight: Sight, sweetheart: bool) -> str:
    if prompt(sight) == "bonus":
        return _gain(sight, b.HEAL if sweetheart else b.LIKE)
    bonus = "A Sweetheart’s Help also heals you" if sweetheart else "A Bestie’s Help also gives you a Like"
    return f"{bonus}. Either bond brings a Rumor."


def _answer(sight: Sight, meetup: frames.Meetup, kind: int, symbol: int) -> str:
    table = sight.table
    token = meetups.token_of(table, meetup, kind)
    known = sight.traits[token]
    if known != NONE:
        return "You have seen this trait, and that is it." if known == symbol else "You have seen that it is another."
    if table.players[sight.seat].seen >> token & 1:
        return "This is only a guess: you have seen the trait, but the coach keeps no notebook. Trust your memory."
    if symbol in sight.suggested:
        return "A teammate who has seen this trait suggests it."
    first = token - token % b.TRAITS + kind
    others = [sight.traits[first + mate * 3] for mate in range(b.CLASSMATES)]
    if symbol in others:
        return "Another Classmate has that trait, so it cannot be right."
    return f"You have not seen this trait, so it is a guess among {others.count(NONE)}."


def _fight(sight: Sight) -> frames.Fight:
    fight = sight.table.frames[-1]
    assert isinstance(fight, frames.Fight)
    return fight


def _play(sight: Sight, card: int, use: int) -> str:
    costume = sight.box.costumes[card]
    fight = _fight(sight)
    if use < actions.FOR_SECOND:
        stops = min(len(teamwork.matching(sight.table, fight, labels.own(sight)[0], costume)), len(fight.dangers()))
        return f"{_harm(sight, use)}{f' This card stops {stops} Dangers.' * (stops > 1)}"
    if use >= actions.TO_CHANGE:
        return _harm(sight, (use - actions.TO_CHANGE) // 4)
    if use >= actions.AS_BEAM:
        return _harm(sight, use - actions.AS_BEAM)
    if costume.second < b.GAIN_LIKE:
        return _harm(sight, costume.second)
    return _gain(sight, b.LIKE) if costume.second == b.GAIN_LIKE else WORDS["second-refresh"][1]


def _danger(sight: Sight, face: int) -> str:
    if prompt(sight) == "dangers":
        return f"Every Danger left must be taken, and only the order is yours. {_harm(sight, face)}"
    return _harm(sight, face)


def _harm(sight: Sight, face: int) -> str:
    """What one Danger does if it is taken now."""
    fight = _fight(sight)
    hero = sight.table.heroes[fight.hero]
    who = "you" if hero.seat == sight.seat else f"Player {hero.seat + 1}"
    if face not in (b.BRUISE, b.TIME):
        supply = sight.table.cities[hero.city].supply
        cost = f"one of the city’s {supply} damage tokens" if supply > 1 else "the last damage token, and the game"
    elif face == b.TIME and fight.neighborhood != NONE and {UPRIGHT, RETURNED} & set(hero.tokens):
        cost = f"{who} an action"
    elif hero.health:
        cost = f"{who} 1 health of {hero.health}" + ", which is a KO" * (hero.health == 1)
    else:
        cost = f"{who} nothing more"
    return f"Unstopped, the {DANGERS[face]} costs {cost}."


def _price(sight: Sight, ability: str) -> str:
    player = sight.table.players[sight.seat]
    cost = sight.box.powers[player.power].costs[ability]
    name = ABILITIES[ability][0]
    return f"{name} costs {cost} of your {counted(player.likes, 'Like')}." if cost else f"{name} costs no Like."


def _done(sight: Sight, legal: list[int]) -> str:
    asked = prompt(sight)
    if asked in ("play", "helpers", "dangers"):
        dangers = Counter(_fight(sight).dangers())
        left = ", ".join(f"{count} {DANGERS[face]}" for face, count in sorted(dangers.items()))
        if not dangers:
            return "No Danger is left."
        if asked == "dangers":
            return f"It is too late to stop what is left: {left}."
        helped = asked == "play" and fights.helpers_due(sight.table, _fight(sight))
        then = " A teammate can help next." if helped else ""
        if picks.stoppable(sight):
            return f"You keep your Costumes and Likes for later. Still unstopped: {left}.{then}"
        helpless = all(actions.read(action)[0] not in ("play", "ability", "danger") for action in legal)
        why = "You have no Costume or Power to use on" if helpless else "You spend nothing more on"
        return f"{why} the {left}.{then}"
    by_memory = not (sight.table.group_chat or sight.table.notebook)
    return {
        "after": "You have had your action, and keep your Likes.",
        "suggest": "Staying quiet cannot mislead anyone.",
        "goodbye": "The Meetup is over." + " The traits that it turned up are worth remembering." * by_memory,
        "last-call": f"You keep your {counted(len(labels.own(sight)[0].marks), 'Mark')} for later.",
    }[asked]
