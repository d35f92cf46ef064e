"""The least that the same work could cost, with nothing but the standard library."""

import hashlib
import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory


def copy_and_hash(folder, scratch):
    """Seconds. The copies are flushed to the disk once, as an import's commit flushes them."""
    with TemporaryDirectory(dir=scratch) as copies:
        os.sync()
        started = time.perf_counter()
        for number, path in enumerate(path for path in folder.rglob("*") if path.is_file()):
            data = path.read_bytes()
            hashlib.sha256(data).hexdigest()
            Path(copies, str(number)).write_bytes(data)
        os.sync()
        return time.perf_counter() - started


def bulk_insert(study, scratch):
    """Seconds to put a study's rows, files aside, into the same tables and indexes."""
    with closing(sqlite3.connect(study)) as source:
        schema = source.execute("SELECT type, name, sql FROM sqlite_master WHERE sql NOTNULL")
        schema = schema.fetchall()
        names = [name for kind, name, _ in schema if kind == "table" and name != "blobs"]
        tables = {name: source.execute(f"SELECT * FROM {name}").fetchall() for name in names}
    with TemporaryDirectory(dir=scratch) as folder, closing(_new_database(folder)) as target:
        started = time.perf_counter()
        target.execute("BEGIN")
        for *_, statement in schema:
            target.execute(statement)
        for name, rows in tables.items():
            if rows:
                target.executemany(f"INSERT INTO {name} VALUES ({_slots(rows[0])})", rows)
        target.execute("COMMIT")
        return time.perf_counter() - started


def bare_commits(scratch, count):
    """The seconds of each commit of one short row, as durable as a study's."""
    with TemporaryDirectory(dir=scratch) as folder, closing(_new_database(folder)) as database:
        database.execute("CREATE TABLE verdicts (verdict)")
        seconds = []
        for _ in range(count):
            started = time.perf_counter()
            database.execute("INSERT INTO verdicts VALUES ('met')")
            seconds.append(time.perf_counter() - started)
        return seconds


def _new_database(folder):
    database = sqlite3.connect(Path(folder, "bare.sqlite"), isolation_level=None)
    database.execute("PRAGMA synchronous = FULL")
    database.execute("PRAGMA cache_size = -64000")  # as in a study
    return database


def _slots(row):
    return ", ".join("?" * len(row))
