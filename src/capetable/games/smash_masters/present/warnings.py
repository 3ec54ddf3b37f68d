"""Warns a player of a move that is likely to be a mistake. It reads only what the seat may know.

A move of one touch is warned of before it is touched, so its warning says which move it means.
"""

from typing import Final

from capetable.core.bits import each
from capetable.core.view import Preview
from capetable.games.smash_masters.present.previews import HARMLESS, fate_of
from capetable.games.smash_masters.rules import battles, targeting
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import TEAM_UP
from capetable.games.smash_masters.rules.forecast import Future
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.intent import Intent, at_hand
from capetable.games.smash_masters.rules.knowledge import Sight
from capetable.games.smash_masters.rules.position import COUNTER, DEMAND
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS, TEAMS, teammates

_HARMS: Final = {
    "defeated": ("defeat", "defeats"),
    "stunned": ("stun", "stuns"),
    "depowered": ("switch off the Power of", "switches off the Power of"),
    "unshielded": ("break the Shield of", "breaks the Shield of"),
}
_SUBJECTS: Final = {"story": "This Story", "super": "This Super", "character": "This Power"}


def of_effect(sight: Sight, intent: Intent, run: Resolution, ends: list[Future], previews: list[Preview]) -> str:
    """For a Story, a Super or a Power. A pick in the middle of one has to be made, so it gets none."""
    if intent.verb == "point":
        return ""
    subject = run.card.power_name if intent.verb == "accept" else _SUBJECTS[run.card.kind]
    own = [f"spot:{spot}" for spot in each(TEAMS[sight.seat])]
    hits_a_rival = any(
        preview["at"] not in own and preview["fate"] not in ("revived", "shielded") for preview in previews
    )
    if harm := _own_harm(sight, ends):
        if any(not future.board.left(sight.seat) for future in ends):
            return f"{subject} {harm}. That could put you out."
        return f"{subject} {harm}." + ("" if hits_a_rival else " It hits no rival.")
    if staked := _free_attack(sight, ends):
        return staked if intent.verb != "accept" else f"{subject} starts a battle. Lose it, and you are out."
    if intent.verb != "play" or hits_a_rival or any(_does_more(sight, future) for future in ends):
        return ""
    if not previews:
        return f"{subject} would do nothing just now."
    return (
        ""
        if any(preview["at"] in own and preview["fate"] in HARMLESS for preview in previews)
        else f"{subject} helps only rivals."
    )


def _free_attack(sight: Sight, ends: list[Future]) -> str:
    for future in ends:
        if future.board.left(sight.seat) == 1:
            for attacker, defender, step in future.attacks:
                battle = Battle(attacker, defender, step.team_up, 0)
                battle.deadly = step.deadly
                if attacker != NOWHERE and (words := _staked(sight, future.board, battle)):
                    return words
    return ""


def _staked(sight: Sight, board: Board, battle: Battle) -> str:
    """For an attack by a seat's last Character."""
    spot, target = battle.attacker, battle.defender
    # A Power that answers the attack may put another fighter in.
    swaps = board.marks["teammate-attacked"] & board.powered() & teammates(target)
    helpless = board.stunned >> target & 1 and not swaps
    if helpless or (battle.team_up and not board.may_team_up(target // TEAM_SPOTS)):
        return ""
    if not _falls(sight, board, spot, battles.stake(board, battle, spot, target)):
        return ""
    return f"{board.card_at(spot).name} is your last Character. Lose this battle, and you are out."


def _does_more(sight: Sight, future: Future) -> bool:
    """Whether it does anything but change the Characters on the table."""
    return bool(future.orders) or future.unforeseen or future.board.returned != sight.board.returned


def _own_harm(sight: Sight, ends: list[Future]) -> str:
    """Such as "defeats your Cat Lady, and may stun your Seagal or El Bow"."""
    sure = not any(future.unforeseen for future in ends)
    team = each(sight.board.standing & TEAMS[sight.seat])
    fates = [{spot: fate_of(sight.board, future.board, spot) for spot in team} for future in ends]
    certain, possible = [], []
    for harm, (do, does) in _HARMS.items():
        hit = [{spot for spot in team if each_end[spot] == harm} for each_end in fates]
        always = set.intersection(*hit) if sure else set()
        sometimes = set.union(*hit) - always
        if always:
            certain.append(f"{does} your {_names(sight, always, 'and')}")
        if sometimes:
            names = _names(sight, sometimes, "and" if any(sometimes <= spots for spots in hit) else "or")
            # That some of them suffer may be settled, though not which.
            if sure and all(spots - always for spots in hit):
                certain.append(f"{does} your {_names(sight, sometimes, 'or')}")
            else:
                possible.append(f"{do} your {names}")
    if possible:
        settled = sure and not certain and all(_HARMS.keys() & set(each_end.values()) for each_end in fates)
        certain.append(f"{'will' if settled else 'may'} {', or '.join(possible)}")
    return ", and ".join(filter(None, [", ".join(certain[:-1]), *certain[-1:]]))


def _names(sight: Sight, spots: set[int], joiner: str) -> str:
    *others, last = (sight.board.card_at(spot).name for spot in sorted(spots))
    return f"{', '.join(others)} {joiner} {last}" if others else last


def of_move(sight: Sight, intent: Intent) -> str:
    """For a move that begins no effect."""
    if intent.verb == "retire":
        return _super_in_hand(sight, intent.spot)
    if sight.board.left(sight.seat) > 1:
        return ""
    if intent.verb == "attack":
        return _staked(sight, sight.board, Battle(intent.spot, intent.target, intent.card == TEAM_UP, 0))
    return _last_stand(sight, intent) if sight.table.prompt in (COUNTER, DEMAND) else ""


def _super_in_hand(sight: Sight, spot: int) -> str:
    character = sight.board.card_at(spot)
    for number in sight.own.hand:
        if sight.cards[number].character == character.number:
            return f"You hold {sight.cards[number].name}, which would revive your {character.name}."
    return ""


def _last_stand(sight: Sight, intent: Intent) -> str:
    board = sight.board
    frame = sight.table.frames[-1]
    if isinstance(frame, Battle):
        spot, team_up_only = frame.due(), frame.team_up
        verb = battles.stake(board, frame, spot, frame.ahead())
        if intent.card == TEAM_UP and verb == "stun" and board.may_team_up(frame.ahead() // TEAM_SPOTS):
            raised = Battle(frame.attacker, frame.defender, True, 0)
            if _falls(sight, board, spot, battles.stake(board, raised, spot, frame.ahead())):
                return "Counter with a Team-Up and lose, and you are out."
    else:
        run = at_hand(sight.table)
        spot, team_up_only, verb = targeting.next_target(run), False, run.card.steps[run.step].verb
    if (
        intent.verb == "decline"
        and _falls(sight, board, spot, verb)
        and battles.answers(board, sight.own.hand, spot, team_up_only)
    ):
        return "Taking the hit puts you out of the game."
    return ""


def _falls(sight: Sight, board: Board, spot: int, verb: str) -> bool:
    """Whether a verb takes a Character off the table, with no Power of its own to answer that."""
    if (board.marks["defeated"] & board.powered()) >> spot & 1 and board.card_at(spot).number not in _returned(sight):
        return False
    trial = board.copy()
    trial.suffer(verb, spot)
    return not trial.left(sight.seat)


def _returned(sight: Sight) -> list[int]:
    return [card for seat, card in sight.board.returned if seat == sight.seat]
