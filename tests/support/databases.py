"""A database of either kind, as a test reaches it from outside."""

import sqlite3
from contextlib import closing

import postgres


class SQLiteDatabase:
    def __init__(self, file):
        self.file = file
        self.where = str(file)

    def sql(self, *statements):
        """Gives the rows of the last."""
        with closing(sqlite3.connect(self.file)) as connection, connection:
            return [connection.execute(statement).fetchall() for statement in statements][-1]

    def contents(self):
        with closing(sqlite3.connect(self.file)) as connection:
            return list(connection.iterdump())

    def fail_on(self, change, table):
        self.sql(f"CREATE TRIGGER failing BEFORE {change} ON {table} BEGIN SELECT RAISE(ABORT, 'disk is full'); END")

    def stop_failing(self):
        self.sql("DROP TRIGGER failing")


class PostgresDatabase:
    def __init__(self, url):
        self.where = url

    def sql(self, *statements):
        return [postgres.sql(self.where, statement) for statement in statements][-1]

    def contents(self):
        columns = self.sql(
            "SELECT table_name, column_name, data_type FROM information_schema.columns"
            " WHERE table_schema = 'public' ORDER BY 1, 2"
        )
        names = sorted({name for name, *_ in columns})
        return [columns, *(self.sql(f"SELECT line::text FROM {name} line ORDER BY 1") for name in names)]

    def fail_on(self, change, table):
        self.sql(
            "CREATE FUNCTION failing() RETURNS trigger LANGUAGE plpgsql AS"
            " $$ BEGIN RAISE 'disk is full' USING DETAIL = 'Failing row contains a hand'; END $$",
            f"CREATE TRIGGER failing BEFORE {change} ON {table} FOR EACH ROW EXECUTE FUNCTION failing()",
        )

    def stop_failing(self):
        self.sql("DROP FUNCTION failing CASCADE")
