"""Notices in each kind of database. tests/server/push has the rules."""

from notifying import notifying


def test_a_notice_is_queued_with_its_move_or_not_at_all_and_goes_with_its_player(database):
    with notifying(database.where) as host:
        table = host.table()
        ann = host.follow(table, 0)
        ann.inbox.answers.append((503, {}))
        seen = table.seen(1)
        database.fail_on("INSERT", "moves")
        assert table.post(1, seen["version"], seen["actions"][0]["id"]).status_code == 503
        database.stop_failing()
        assert database.sql("SELECT * FROM notice_queue") == []

        table.move(1)
        for expected in (1, 1, 0):
            host.wait()
            assert len(ann.inbox.titles()) == expected
        ann.done("DELETE", "/api/me")
        assert database.sql("SELECT device FROM notice_queue UNION SELECT device FROM subscriptions") == []
