"""A PostgreSQL server that lasts as long as the tests that use it."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg
import pytest
from psycopg.sql import SQL


class Server:
    def __init__(self, port, run):
        self.port, self._run = port, run
        self._address = f"postgresql://goldpin@127.0.0.1:{port}"
        self._numbers = count(1)

    def new_database(self, options=""):
        """The URL of a fresh, empty UTF-8 database."""
        name = f"study_{next(self._numbers)}"
        with psycopg.connect(f"{self._address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return f"{self._address}/{name}"

    def with_login(self, url, password):
        """The database under an account that needs a password. It is put in as it is typed."""
        with psycopg.connect(url, autocommit=True) as connection:
            if not connection.execute("SELECT 1 FROM pg_roles WHERE rolname = 'guest'").fetchone():
                connection.execute("CREATE ROLE guest LOGIN SUPERUSER")
            connection.execute(SQL("ALTER ROLE guest PASSWORD {}").format(password))
        return url.replace("goldpin@", f"guest:{password}@")

    @contextmanager
    def stopped(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")
        try:
            yield
        finally:
            self._run("pg_ctl", "start", "--wait")


@contextmanager
def throwaway_server():
    """Starts a server on loopback. Without PostgreSQL it skips the test, or fails it in CI."""
    programs = _programs_folder()
    if programs is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with tempfile.TemporaryDirectory(prefix="goldpin-postgres-") as folder:
        account = _hand_over(folder)
        log = Path(folder, "server.log")

        def run(program, *arguments):
            # Not a pipe: the server would inherit it and hold it open.
            with log.open("a") as output:
                done = subprocess.run(
                    [programs / program, "-D", "data", *arguments],
                    cwd=folder,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    **account,
                )
            if done.returncode:
                pytest.fail(f"{program} failed:\n{log.read_text(errors='replace')}")

        run("initdb", "-U", "goldpin", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        port = _free_port()
        with Path(folder, "data", "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {port}\n")
            settings.write("unix_socket_directories = ''\nfsync = off\n")
        rules = Path(folder, "data", "pg_hba.conf")
        rules.write_text(f"host all guest 127.0.0.1/32 scram-sha-256\n{rules.read_text()}")
        run("pg_ctl", "start", "--wait")
        try:
            yield Server(port, run)
        finally:
            run("pg_ctl", "stop", "--wait", "--mode=immediate")


def _programs_folder():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


def _hand_over(folder):
    """PostgreSQL refuses to run as root: gives `nobody` the folder, and says how to be them."""
    if os.name != "posix" or os.geteuid() != 0:
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    os.chown(folder, nobody.pw_uid, nobody.pw_gid)
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
