"""The page's routes at one table: the lobby, and all that a player does besides moving."""

from dataclasses import replace
from typing import Final

from fastapi import APIRouter, Request, Response

from capetable.server.api import catalogue, schemas
from capetable.server.api import page_schemas as page
from capetable.server.api.routes.deps import (
    PAGE_TAG,
    AnyTable,
    JsonResponse,
    TheCaller,
    TheClient,
    TheSeat,
    TheSecrets,
    TheServices,
    TheTable,
    VisibleTable,
    any_secrets,
)
from capetable.tables import endings, limits, lobby, moderation, play, timer, view_types
from capetable.tables.limits import Client
from capetable.tables.peers import News
from capetable.tables.table import HUMAN, RefusedError, StoredTable
from capetable.tables.view_types import Mark

router: Final = APIRouter(prefix="/api/page/tables/{table_id}", tags=[PAGE_TAG])


@router.get("/catalogue", response_model=view_types.Catalogue)
async def table_catalogue(services: TheServices, table: AnyTable, request: Request) -> Response:
    # Whoever is about to sit down needs the cards, to pick a deck.
    if not table.stored.has_open_seat:
        await services.access.check_may_see(any_secrets(request), table.stored)
    return JsonResponse(catalogue.catalogue(table.stored.state.game))


@router.patch("/seats/{number}", status_code=204)
async def change_seat(
    number: int, request: page.SeatChange, services: TheServices, table: TheTable, caller: TheCaller
) -> None:
    guests = services.guests.names(table.stored.state.game.name)

    def make(latest: StoredTable) -> StoredTable:
        own = latest.seat_of(caller.token_hash) == number
        if request.kind is not None or not own:
            caller.require_host(latest)
        if request.unless_taken:
            lobby.check_not_taken(latest, number)
        if request.deck is not None:
            if not own and request.kind is None and any(seat.token_hash for seat in latest.seats[number : number + 1]):
                raise RefusedError(403, "A player picks their own deck.")
            # First, since a bot in the last seat starts the game.
            freed = latest if request.kind is None else lobby.set_kind(latest, [number], HUMAN)
            latest = lobby.choose_deck(freed, number, request.deck)
        return latest if request.kind is None else lobby.set_kind(latest, [number], request.kind, guests)

    await table.change(make)


@router.delete("/seats/{number}", status_code=204)
async def remove_seat(number: int, table: TheTable, caller: TheCaller, unless_taken: bool = False) -> None:
    def make(latest: StoredTable) -> StoredTable:
        caller.require_host(latest)
        if unless_taken:
            lobby.check_not_taken(latest, number)
        return lobby.remove_seat(latest, number)

    await table.change(make)


@router.post("/seats", status_code=204)
async def add_seat(table: TheTable, caller: TheCaller) -> None:
    await table.change(lambda latest: lobby.add_seat(caller.require_host(latest)))


@router.post("/fill", status_code=204)
async def fill_seats(request: page.FillSeats, services: TheServices, table: TheTable, caller: TheCaller) -> None:
    guests = services.guests.names(table.stored.state.game.name)
    await table.change(lambda latest: lobby.fill(caller.require_host(latest), request.kind, guests))


@router.post("/leave", status_code=204)
async def leave(table: TheTable, caller: TheCaller) -> None:
    await table.change(lambda latest: lobby.set_kind(latest, [caller.seat(latest)], HUMAN))


@router.post("/undo")
async def undo(request: page.Undo, table: TheTable, caller: TheCaller) -> schemas.Moved:
    stored = await table.change(lambda latest: play.undo(latest, caller.seat(latest), request.version))
    return {"version": stored.version}


@router.post("/concede", status_code=204)
async def concede(request: page.Switch, table: TheTable, caller: TheCaller) -> None:
    await table.change(lambda latest: play.concede(latest, caller.seat(latest), request.on))


@router.post("/seats/{number}/away", status_code=204)
async def set_away(number: int, request: page.Switch, table: TheTable, caller: TheCaller) -> None:
    def make(latest: StoredTable) -> StoredTable:
        by_host = caller.is_host(latest)
        if (latest.seat_of(caller.token_hash) if by_host else caller.seat(latest)) == number:
            return play.set_away(latest, number, request.on)
        if not request.on:
            raise RefusedError(403, "Only its player can take a seat back.")
        return play.call_bot(latest, number, by_host, number in table.room.online())

    await table.change(make)


@router.patch("/settings", status_code=204)
async def change_settings(request: page.Settings, table: TheTable, caller: TheCaller) -> None:
    def make(latest: StoredTable) -> StoredTable:
        # Once only bots are left, skipping hurries nobody, so any player may.
        may_skip = latest.seat_of(caller.token_hash) is not None and endings.only_bots_left(latest)
        if not (may_skip and request.model_fields_set == {"skipping"}):
            caller.require_host(latest)
        if request.pace is not None:
            latest = replace(latest, pace=request.pace, skipping=False)
        if request.skipping is not None:
            latest = replace(latest, skipping=request.skipping)
        if request.hints is not None:
            latest = replace(latest, hints=request.hints)
        by = latest.seat_of(caller.token_hash)
        if "timer" in request.model_fields_set:
            latest = timer.set_timer(latest, request.timer, by)
        if request.spectators is not None:
            latest = moderation.set_spectators(latest, request.spectators, by)
        if request.chat is not None:
            latest = moderation.set_chat(latest, request.chat, by)
        return latest

    await table.change(make)


@router.post("/skip", status_code=204)
async def skip(services: TheServices, table: TheTable, caller: TheCaller) -> None:
    seat = caller.seat(table.stored)
    play.check_in_progress(table.stored)
    services.registry.coordinator.tell_all(News("skipped", table.stored.id, seat))


@router.put("/preferences", status_code=204)
async def set_preferences(request: page.Preferences, table: TheTable, caller: TheCaller) -> None:
    await table.change(lambda latest: latest.with_seat(caller.seat(latest), take_hits=request.take_hits))


@router.put("/switches", status_code=204)
async def switch(request: page.NamedSwitch, services: TheServices, table: TheTable, caller: TheCaller) -> None:
    # Each flip is a line in everyone's log, so it spends the same allowance as a chat message.
    services.limits.spend(limits.CHAT, Client(f"{table.stored.id} {caller.seat(table.stored)}"))
    await table.change(lambda latest: play.switch(latest, caller.seat(latest), request.name, request.on))


@router.post("/chat", status_code=204)
async def chat(request: page.NewChat, services: TheServices, table: TheTable, caller: TheCaller) -> None:
    services.limits.spend(limits.CHAT, Client(f"{table.stored.id} {caller.seat(table.stored)}"))
    await table.change(lambda latest: moderation.add_line(latest, caller.seat(latest), request.text))


@router.post("/marks", status_code=204, responses={200: {"model": page.RoomNews, "description": "What sockets get"}})
async def add_mark(request: page.NewMark, services: TheServices, table: VisibleTable, seat: TheSeat) -> None:
    table.stored.check_not_muted(seat)
    # Spectators share one allowance, so that a crowd cannot cover the board.
    services.limits.spend(limits.MARKS, Client(f"{table.stored.id} {seat}"))
    services.registry.coordinator.tell_all(News("marked", table.stored.id, Mark(seat=seat, at=request.at)))


@router.post("/rematch")
async def rematch(
    services: TheServices, client: TheClient, table: AnyTable, sent: TheSecrets, next_step: bool = False
) -> page.Found:
    """A rematch can still be joined after the host has deleted the table before it."""
    if table.stored.history_only:
        await services.access.check_may_see(sent, table.stored)
    caller = await services.access.caller(sent, table.stored)
    return {"id": await services.registry.rematch(client, table, caller.seat(table.stored), next_step)}
