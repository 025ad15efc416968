"""Runs the killers that reach a mutant, in a forked process, until one fails."""

import gc
import os
import resource
import signal
import sys
import time
import warnings
from collections import Counter, defaultdict
from importlib.machinery import SourceFileLoader
from itertools import accumulate
from types import CodeType, FunctionType

from tests.mutation.killers import FAILED
from tests.mutation.mutants import ROOT

MEMORY = 4 * 2**30
KILLED, SURVIVED, UNREACHED, UNJUDGED = "killed", "survived", "not reached", "judged less"


class Hunt:
    def __init__(self, paths, run):
        self.files = {str(ROOT / path): path for path in paths}
        self.run = run
        self.results = {}  # without a mutant
        self.seconds = {}
        self.reach = {}  # killer: path: lines
        self.kills = defaultdict(Counter)  # path: killer

    def prepare(self, names):
        for name in names:
            self.add(name)
        self.functions = defaultdict(list)
        for each in gc.get_objects():
            if type(each) is FunctionType and (path := self.files.get(each.__code__.co_filename)):
                self.functions[path, place(each.__code__)].append(each)

    def add(self, name):
        """Run a killer on the code as it is, for its time and the lines that it reaches."""
        reach = defaultdict(set)

        def enter(frame, *_):
            if path := self.files.get(frame.f_code.co_filename):
                note = reach[path].add

                def line(frame, *_):
                    note(frame.f_lineno)
                    return line

                return line

        started = time.process_time()
        sys.settrace(enter)
        self.results[name] = self.run(name)
        sys.settrace(None)
        if self.results[name] == FAILED:
            raise SystemExit(f"{name} fails without a mutant")
        self.seconds[name] = time.process_time() - started
        self.reach[name] = {path: frozenset(lines) for path, lines in reach.items()}

    def killers(self, mutant):
        """First those that have killed in this file, then those that take a new way through it."""
        ways, order = Counter(), {}
        for name in sorted(self.reach, key=self.seconds.get):
            lines = self.reach[name].get(mutant.path, frozenset())
            if not mutant.function or not lines.isdisjoint(mutant.lines):
                ways[lines] += 1
                kills = self.kills[mutant.path][name]
                order[name] = self.seconds[name] * ways[lines] / (1 + 4 * kills)
        return sorted(order, key=order.get)

    def fate(self, mutant):
        if not (killers := self.killers(mutant)):
            return UNREACHED
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                self._attempt(mutant, killers, os.fdopen(writing, "w", buffering=1))
            finally:
                os._exit(0)
        os.close(writing)
        with os.fdopen(reading) as progress:
            last = progress.read().splitlines()[-1]
        os.waitpid(child, 0)
        if last in (SURVIVED, UNJUDGED):
            return last
        self.kills[mutant.path][last] += 1  # it failed, raised, or took ten times as long
        return KILLED

    def _attempt(self, mutant, killers, progress):
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        warnings.simplefilter("ignore")
        gc.disable()  # a collection would copy every page of the parent
        (self._patch if mutant.function else self._import_afresh)(mutant)
        fate = SURVIVED
        for name in killers:
            print(name, file=progress)
            signal.setitimer(signal.ITIMER_PROF, 2 + 10 * self.seconds[name])
            result = self.run(name)
            if result == FAILED:
                return
            if result != self.results[name]:
                fate = UNJUDGED
        print(fate, file=progress)

    def _patch(self, mutant):
        code = next(each for each in nested(mutant.code()) if place(each) == mutant.function)
        assert self.functions[mutant.path, mutant.function], "nothing would be patched"
        for part in [code, *nested(code)]:  # closures may have been made on import
            for function in self.functions[mutant.path, place(part)]:
                if function.__code__.co_freevars == part.co_freevars:
                    function.__code__ = part

    def _import_afresh(self, mutant):
        code, get_code = mutant.code(), SourceFileLoader.get_code
        SourceFileLoader.get_code = lambda loader, name: (
            code if loader.path == code.co_filename else get_code(loader, name)
        )
        for name in list(sys.modules):
            if name.partition(".")[0] in ("refimpl", "conformance", "tests"):
                del sys.modules[name]


class HuntByTests(Hunt):
    """Gives each mutant the most promising tests that fit into so many seconds."""

    def __init__(self, paths, run, seconds):
        super().__init__(paths, run)
        self.allowed = seconds

    def prepare(self, names):
        super().prepare(names)
        self.by_file = defaultdict(float)
        for name in names:
            self.by_file[file_of(name)] += self.seconds[name]
        self.seconds |= self.by_file
        self.results |= dict.fromkeys(self.by_file)

    def killers(self, mutant):
        names = super().killers(mutant)
        if not mutant.function:  # collected tests keep the old imports, so files are run afresh
            names = sorted(self.by_file, key=self.by_file.get)
        totals = accumulate(map(self.seconds.get, names), initial=0)
        return [name for name, spent in zip(names, totals, strict=False) if spent < self.allowed]


def file_of(test):
    return test.partition("::")[0]


def place(code):
    return code.co_firstlineno, code.co_name


def nested(code):
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from nested(constant)
