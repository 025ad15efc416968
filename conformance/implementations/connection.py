"""Any implementation behind one interface: jobs and saved models in, answers out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

import numpy as np

from conformance.implementations.declaration import Declaration
from conformance.implementations.in_process import InProcess
from conformance.implementations.process import Process
from conformance.implementations.registry import BUILT_IN, OFFICIAL, find_adapter
from conformance.job import Answer, Job
from conformance.limits import excess, model_sizes
from conformance.protocol import HelloReply, HelloRequest, Message, predict_request, train_request
from conformance.replies import BadReply, Declined, read, read_answer, read_scores
from refimpl.arrays import Floats
from refimpl.formats import load_model
from refimpl.releases import Release

TIMEOUT = 30.0  # seconds for one request
START_TIMEOUT = 10.0  # hello includes starting up, so it gets at least this long

Read = TypeVar("Read")


@dataclass(frozen=True)
class Target:
    """How to reach an implementation: by a shell command, or else as a Python adapter."""

    adapter: Any = OFFICIAL  # whatever `find_adapter` takes
    command: str | None = None
    timeout: float = TIMEOUT

    @property
    def name(self) -> str | None:
        """What `--impl` calls it, if anything."""
        return self.adapter if self.command is None and isinstance(self.adapter, str) else None

    @property
    def official(self) -> bool:
        return self.name == OFFICIAL

    @property
    def built_in(self) -> bool:
        return self.name in BUILT_IN


class Connection:
    """Starts the adapter when it is first needed, and again after any invalid reply.

    Every request may raise BadReply or Declined.
    """

    def __init__(self, target: Target) -> None:
        self.target = target
        self.stderr = ""  # the end of it, during the last request
        self.last_request: Callable[[], Message] = dict  # made anew: an adapter may change its own
        self._adapter = None if target.command is not None else find_adapter(target.adapter)
        self._channel: Process | InProcess | None = None
        self._declaration: Declaration | None = None
        self._margins_alone = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        channel, self._channel = self._channel, None
        if channel:
            channel.close()

    @property
    def declaration(self) -> Declaration:
        if self._declaration is None:
            self._declaration = self._start()
        return self._declaration

    def follow(self, release: Release) -> None:
        """Send and judge all later jobs by this release, whatever was declared."""
        self._declaration = self.declaration.following(release)

    def train(self, job: Job) -> tuple[Job, Answer]:
        """The answer, and the job as it was last sent.

        Margins alone are judged on the training rows, so once an adapter has replied without
        trees, those rows lead each probe.
        """
        if not self._margins_alone:
            answer = self._train(job)
            if answer.trees is not None:
                return job, answer
            self._margins_alone = True
        job = replace(job, probe=np.vstack([job.data.rows, job.probe]))
        return job, self._train(job)

    def predict(self, model: Path, rows: Floats) -> Answer:
        """A model beyond a declared limit is declined in the adapter's name, and not sent."""
        if limits := self.declaration.capabilities.limits:
            sizes = model_sizes(load_model(model)) | {"predict_rows": len(rows)}
            if beyond := excess(sizes, limits):
                raise Declined("unsupported", f"needs {beyond}")
        request = partial(predict_request, str(model.resolve()), rows)
        return self.ask(request, lambda reply: read_scores(reply, len(rows)))

    def ask(self, request: Callable[[], Message], reader: Callable[[Any], Read]) -> Read:
        if self._channel is None:
            self._start()
        return self._exchange(request, reader)

    def _train(self, job: Job) -> Answer:
        request = partial(train_request, job, self.declaration.capabilities)
        return self.ask(request, lambda reply: read_answer(reply, job))

    def _start(self) -> Declaration:
        command = self.target.command
        self._channel = InProcess(self._adapter) if command is None else Process(command)
        return self._exchange(HelloRequest().model_dump, _read_hello)

    def _exchange(self, make_request: Callable[[], Message], reader: Callable[[Any], Read]) -> Read:
        channel = self._channel
        assert channel
        self.last_request, request = make_request, make_request()
        timeout = max(self.target.timeout, START_TIMEOUT if request["op"] == "hello" else 0)
        try:
            return reader(channel.ask(request, timeout))
        except BadReply:
            self.close()
            raise
        finally:
            self.stderr = channel.stderr


def _read_hello(reply: Any) -> Declaration:
    try:
        return Declaration.of(read(HelloReply, reply))
    except Declined as declined:
        raise BadReply("the adapter declined hello", str(declined)) from None
