"""The fast path. It forks while the interpreter is still starting, so each child goes on to start the program as ever."""
import gc
import os
import random
import sys

import samplerun_ending

UNKNOWN_CODE = 2


class Shadowed(BaseException):
    """No ImportError, since the library catches those."""


class ShadowGuard:
    """Stops an import whose name the program may mean for a file of its own, such as string.py."""

    def __init__(self, folder):
        self.names = {name.split(".")[0] for _, folders, files in os.walk(folder) for name in folders + files}

    def find_spec(self, name, *_):
        if name in self.names:
            raise Shadowed


def preload(names, folder):
    """Imports once what every run would import, which can take longer than the run."""
    sys.meta_path.insert(0, ShadowGuard(folder))
    for name in names:
        try:
            __import__(name)
        except (Shadowed, ImportError):
            pass
    del sys.meta_path[0]


def next_key():
    """The key for the mark that tells of a run's end, from the line that starts the run. Nothing follows that line."""
    while True:
        lines = os.read(0, 65536)
        if not lines:
            os._exit(0)
        last = lines.rstrip(b"\n").rpartition(b"\n")[2]
        if last.startswith(b">"):
            return last[1:]


def code_of(status):
    """A host's greater codes stand for signals."""
    if os.WIFSIGNALED(status):
        return 128 + os.WTERMSIG(status)
    code = os.WEXITSTATUS(status)
    return UNKNOWN_CODE if code == samplerun_ending.ENDED_EARLY else min(code, 1)


def serve():
    """Returns once for each run, in a child that has done nothing yet. A host that cannot be sure just ends."""
    if not hasattr(os, "fork") or not hasattr(gc, "freeze"):
        os._exit(0)
    # An installed package may have started a thread, which a child would lack.
    if len(os.listdir("/proc/self/task")) > 1:
        os._exit(0)
    preload(os.environ["SAMPLERUN_IMPORTS"].split(), os.environ["SAMPLERUN_SOURCE"])
    luck = random.getstate()
    samplerun_ending.prepare()
    while True:
        key = next_key()
        child = os.fork()
        if child == 0:
            # The random module takes a new seed at each fork.
            random.setstate(luck)
            return
        _, status = os.waitpid(child, 0)
        # All runs share this mode of the input and the output.
        if not (os.get_blocking(0) and os.get_blocking(1)):
            os._exit(0)
        os.write(1, b"\x1b_ended %s %d\x1b\\" % (key, code_of(status)))
