"""Runs slow functions in another process, so that the window keeps responding."""

from __future__ import annotations

import atexit
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any, Generic, Protocol, TypeVar

T = TypeVar("T")

_ATTEMPTS = 3
_NICENESS = 5
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class JobError(Exception):
    """A job without an answer: it was cancelled, or its process kept dying."""


class Job(Generic[T]):
    """A function call whose answer may not be there yet."""

    def __init__(self, stop: Callable[[Job[T]], None] | None = None) -> None:
        self.cancelled = False
        self._stop = stop
        self._settled = threading.Event()
        self._result: T | Exception

    @property
    def ready(self) -> bool:
        """Whether `answer` is there. It never waits, and a cancelled job is never ready."""
        return self._settled.is_set() and not self.cancelled

    @property
    def answer(self) -> T:
        """What the function returned, or the exception that it raised. Waits unless `ready`."""
        self._settled.wait()
        if self.cancelled:
            raise JobError("the job was cancelled")
        if isinstance(self._result, Exception):
            raise self._result
        return self._result

    def cancel(self) -> None:
        """Stop the work at once."""
        self.cancelled = True
        self._settled.set()
        if self._stop:
            self._stop(self)

    def settle(self, result: T | Exception) -> None:
        self._result = result
        self._settled.set()


class JobRunner(Protocol):
    def ask(self, function: Callable[..., T], *args: object) -> Job[T]:
        """Have `function(*args)` worked out. All of it, and the answer, must be picklable."""

    def ask_once(self, function: Callable[..., T], *args: object) -> Job[T]:
        """Like `ask`, but the process ends afterwards, which gives its memory back."""

    def close(self) -> None:
        """Cancel every job, and end any process."""


class InlineRunner:
    """Answers at once, in the caller's process."""

    def ask(self, function: Callable[..., T], *args: object) -> Job[T]:
        job: Job[T] = Job()
        try:
            job.settle(function(*args))
        except Exception as error:
            job.settle(error)
        return job

    def ask_once(self, function: Callable[..., T], *args: object) -> Job[T]:
        return self.ask(function, *args)

    def close(self) -> None:
        pass


class _Pipe(Protocol):
    """One end of a `multiprocessing.Pipe`, whose class depends on the platform."""

    def send_bytes(self, buf: bytes) -> None: ...
    def recv_bytes(self) -> bytes: ...
    def close(self) -> None: ...


class Worker:
    """Answers in order, in a process that is started when it is first needed.

    A thread does all the starting and waiting, so neither `ask` nor `cancel` holds up a frame.
    """

    def __init__(self) -> None:
        self._questions: SimpleQueue[tuple[Job[Any], bytes, bool] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()  # guards the three below
        self._open: set[Job[Any]] = set()
        self._current: Job[Any] | None = None
        self._child: tuple[BaseProcess, _Pipe] | None = None

    def ask(self, function: Callable[..., T], *args: object) -> Job[T]:
        return self._ask(pickle.dumps((function, args)), once=False)

    def ask_once(self, function: Callable[..., T], *args: object) -> Job[T]:
        return self._ask(pickle.dumps((function, args)), once=True)

    def _ask(self, question: bytes, *, once: bool) -> Job[Any]:
        job: Job[Any] = Job(self._stop)
        with self._lock:
            self._open.add(job)
        self._questions.put((job, question, once))
        if self._thread is None:
            self._thread = threading.Thread(target=self._supervise, name="worker", daemon=True)
            self._thread.start()
            atexit.register(self.close)
        return job

    def close(self) -> None:
        with self._lock:
            unanswered = list(self._open)
        for job in unanswered:
            job.cancel()
        if self._thread:
            self._questions.put(None)
            self._thread.join()
            self._thread = None
            atexit.unregister(self.close)

    def _stop(self, job: Job[Any]) -> None:
        with self._lock:
            if job is self._current and self._child:
                self._child[0].kill()

    def _supervise(self) -> None:
        while asked := self._questions.get():
            job, question, once = asked
            result = self._work_out(job, question)
            with self._lock:
                self._current = None
                self._open.discard(job)
            if once:
                self._end_child()
            job.settle(result)
        self._end_child()

    def _work_out(self, job: Job[Any], question: bytes) -> object:
        for _ in range(_ATTEMPTS):
            if job.cancelled:
                break
            try:
                child = self._child or _start_child()
                with self._lock:
                    self._child, self._current = child, job
                if not job.cancelled:
                    child[1].send_bytes(question)
                    return _unpack(child[1].recv_bytes())
            except (EOFError, OSError):
                self._end_child()
        return JobError(f"the worker process stopped {_ATTEMPTS} times without an answer")

    def _end_child(self) -> None:
        with self._lock:
            child, self._child = self._child, None
        if child:
            process, pipe = child
            process.kill()
            process.join()
            pipe.close()


def _start_child() -> tuple[BaseProcess, _Pipe]:
    # A forked child would inherit the window and the sound device.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    with theirs:
        process = context.Process(target=_serve, args=(theirs,), name="thinker", daemon=True)
        process.start()
    return process, ours


def _unpack(reply: bytes) -> object:
    try:
        return pickle.loads(reply)
    except Exception as error:
        return JobError(f"the answer could not be read: {error}")


def _serve(pipe: _Pipe) -> None:
    """The main function of the child process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game to handle.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _lower_priority()
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_reply(pipe.recv_bytes()))


def _reply(question: bytes) -> bytes:
    try:
        function, args = pickle.loads(question)
        return pickle.dumps(function(*args))
    except Exception as error:
        account = traceback.format_exc()
        try:
            return pickle.dumps(pickle.loads(pickle.dumps(error)))
        except Exception:  # Not every exception survives pickling, but its traceback does.
            return pickle.dumps(JobError(account))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
