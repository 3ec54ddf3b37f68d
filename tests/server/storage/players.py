"""Tables made by the public routes alone, so that any database will do."""

from server.tables import Table


def open_table(client, game, seats, pace="instant", **options):
    made = client.post("/api/tables", json={"game": game, "seats": seats, "options": options, "pace": pace})
    assert made.status_code == 201, made.text
    table = Table.found(client, made.json()["id"], {})
    for number in range(seats.count("human")):
        assert table.sit(f"Person {number}").status_code == 201
    return table
