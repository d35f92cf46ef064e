"""Spawned processes that parse and render, so that a bad file cannot take the caller down."""

import gc
import multiprocessing
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from types import TracebackType
from typing import Self, TypeVar

from pebble import ProcessPool

from goldpin.documents.base import Document, Unreadable
from goldpin.documents.opening import read_place

T = TypeVar("T")

TIME_LIMIT_SECONDS = 120
_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # a parser keeps most of what it makes


class Workers:
    """A pool in which a worker that crashes or overruns is replaced, and its job fails."""

    def __init__(self, count: int = 2, time_limit: float = TIME_LIMIT_SECONDS) -> None:
        self._pool = ProcessPool(
            count,
            initializer=gc.set_threshold,
            initargs=(_OBJECTS_BETWEEN_COLLECTIONS,),
            context=multiprocessing.get_context("spawn"),
        )
        self._time_limit = time_limit

    def submit(self, job: Callable[[], T]) -> "Future[T]":
        future: Future[T] = self._pool.schedule(job, timeout=self._time_limit)
        return future

    def read(self, name: str, data: bytes, password: str = "", place: str = "") -> Document:
        """The document, complete at least at `place`, necessary slow work included. Blocks."""
        reading = self.submit(partial(read_place, name, data, place, password))
        if error := reading.exception():
            return unreadable_after(error)
        document = reading.result()
        document.skip_optional_work()
        if work := document.slow_work():
            finishing = self.submit(work)
            document.finish(None if finishing.exception() else finishing.result())
        return document

    def close(self) -> None:
        self._pool.stop()
        self._pool.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None:
        self.close()


def unreadable_after(error: BaseException) -> Unreadable:
    if isinstance(error, TimeoutError):
        return Unreadable("Reading this file took too long, so it was stopped.")
    return Unreadable(f"This file could not be read: its reader stopped ({error}).")
