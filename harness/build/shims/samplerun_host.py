"""The fast path. It forks while the interpreter is still starting, so each child goes on to start the program as ever."""
import gc
import os
import random
import sys

import samplerun_chance
import samplerun_ending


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


def next_run():
    """The key, the environment and the arguments of the next run. Nothing follows its line, which drive/host.ts describes."""
    line = b""
    while not (line.startswith(b">") and line.endswith(b"\n")):
        more = os.read(0, 65536)
        if not more:
            os._exit(0)
        line = (line + more).splitlines(keepends=True)[-1]
    key, *words = line[1:].split()

    def texts(kind):
        return [os.fsdecode(bytes.fromhex(word[1:].decode())) for word in words if word.startswith(kind)]

    return key, dict(setting.split("=", 1) for setting in texts(b"e")), texts(b"a")


def become_run(settings, arguments):
    os.environ.update(settings)
    sys.argv += arguments
    getattr(sys, "orig_argv", []).extend(arguments)
    samplerun_chance.take_draws()


def end_of(status, settings):
    if os.WIFSIGNALED(status):
        return b"signal %d" % os.WTERMSIG(status)
    code = os.WEXITSTATUS(status)
    is_unseen = code == samplerun_ending.ENDED_EARLY and samplerun_ending.may_end_early(settings)
    return b"%s %d" % (b"unseen" if is_unseen else b"code", code)


def serve():
    """Returns once for each run, in a child that has done nothing yet. A host that cannot be sure just ends."""
    if not hasattr(os, "fork") or not hasattr(gc, "freeze") or not hasattr(sys, "argv"):
        os._exit(0)
    # An installed package may have started a thread, which a child would lack.
    if len(os.listdir("/proc/self/task")) > 1:
        os._exit(0)
    preload(os.environ["SAMPLERUN_IMPORTS"].split(), os.environ["SAMPLERUN_SOURCE"])
    luck = random.getstate()
    samplerun_ending.prepare()
    while True:
        key, settings, arguments = next_run()
        child = os.fork()
        if child == 0:
            # The random module takes a new seed at each fork.
            random.setstate(luck)
            return become_run(settings, arguments)
        _, status = os.waitpid(child, 0)
        # All runs share this mode of the input and the output.
        if not (os.get_blocking(0) and os.get_blocking(1)):
            os._exit(0)
        os.write(1, b"\x1b_ended %s %s\x1b\\" % (key, end_of(status, settings)))
