"""Lets a script wait for the worker process."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TypeVar

from game.bots.worker import Job, JobRunner
from game.engine.scripts import Wait

T = TypeVar("T")

# A script that returns a value.
ScriptReturning = Generator[Wait, None, T]


def run_job(job_runner: JobRunner, function: Callable[..., T], *args: object) -> ScriptReturning[T]:
    """Call a function in the worker process. Stopping the script cancels the job."""
    return (yield from answer_of(job_runner.ask(function, *args)))


def answer_of(job: Job[T]) -> ScriptReturning[T]:
    try:
        yield lambda: job.ready
        return job.answer
    finally:
        if not job.ready:
            job.cancel()
