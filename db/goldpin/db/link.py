"""Hands out connections, without making every key press wait for a server that has gone silent."""

from contextlib import suppress
from threading import Event, Thread
from time import monotonic

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

_SLOW_SECONDS = 1.0


class Link:
    """After a slow failure it fails at once, while a thread waits for the server to answer."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._outage: DBAPIError | None = None
        self._closed = Event()

    def connect(self) -> Connection:
        if outage := self._outage:
            raise outage.with_traceback(None)
        started = monotonic()
        try:
            return self._engine.connect()
        except DBAPIError as error:
            if monotonic() - started > _SLOW_SECONDS:
                self._outage = error
                Thread(target=self._await_answer, daemon=True).start()
            raise

    def close(self) -> None:
        self._closed.set()
        self._engine.dispose()

    def _await_answer(self) -> None:
        while self._outage and not self._closed.wait(_SLOW_SECONDS):
            with suppress(DBAPIError), self._engine.connect():
                self._outage = None
