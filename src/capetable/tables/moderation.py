"""How a host keeps order: spectators, the chat and players. Each function returns a new table, and stores nothing."""

from dataclasses import replace

from capetable.tables import play
from capetable.tables.table import RefusedError, StoredMessage, StoredTable


def set_spectators(table: StoredTable, on: bool, by: int | None) -> StoredTable:
    """`by` is the host's seat, if they have one."""
    notice = "opened the table to spectators" if on else "closed the table to spectators"
    return table if table.spectators == on else replace(table, spectators=on).with_message("notice", by, notice)


def set_chat(table: StoredTable, on: bool, by: int | None) -> StoredTable:
    notice = f"switched the chat {'on' if on else 'off'}"
    return table if table.chat == on else replace(table, chat=on).with_message("notice", by, notice)


def add_line(table: StoredTable, seat: int, text: str) -> StoredTable:
    table.check_may_speak(seat)
    return table.with_message("chat", seat, text)


def delete_line(table: StoredTable, number: int) -> StoredTable:
    """A notice takes the line's place, so that its number is never given to another."""
    if not any(each["number"] == number and each["kind"] == "chat" for each in table.messages):
        raise RefusedError(404, "The chat has no such line.")
    messages: list[StoredMessage] = [
        {**each, "kind": "notice", "text": "wrote a line that the host deleted"} if each["number"] == number else each
        for each in table.messages
    ]
    return replace(table, messages=tuple(messages), edits=table.edits + 1)


def mute(table: StoredTable, seat: int, on: bool, by_maker: bool) -> StoredTable:
    """`by_maker` says whether the host is the one who made the table."""
    _check_rank(table, seat, by_maker)
    notice = "was muted by the host" if on else "is no longer muted"
    changed = table.seats[seat].muted != on
    return table.with_seat(seat, muted=on).with_message("notice", seat, notice) if changed else table


def remove_player(table: StoredTable, seat: int, by_maker: bool) -> StoredTable:
    """A bot plays the seat to the end, and no token opens it again."""
    _check_rank(table, seat, by_maker)
    play.check_in_progress(table)
    removed = table.seats[seat]
    table = replace(table, take_back=None).as_practice("removed")
    table = play.hand_over(table, seat, True, "was removed by the host, and a bot took over")
    table = table.with_revoked(removed.token_hash, "removed").with_revoked(removed.owner_hash, "removed")
    owner_hash = removed.owner_hash or removed.token_hash
    return table.with_seat(seat, token_hash=None, owner_hash=owner_hash, removed=True, host=False)


def _check_rank(table: StoredTable, seat: int, by_maker: bool) -> None:
    """Anyone may become a host while the first is away, and must not then turn them out."""
    if table.taken_seat(seat).host and not by_maker:
        raise RefusedError(403, "Only the host who made the table can do that to another host.")
