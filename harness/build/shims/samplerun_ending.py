"""Ends a host's child early. Taking the interpreter apart lasts longer than most runs, and seldom prints anything."""
import atexit
import gc
import os
import sys

# Python tells no handler the exit code. A run that ends early gives this one, and the host reports it as unknown.
ENDED_EARLY = 113
OUTPUTS = sys.stdout, sys.stderr


def may_end_early(settings):
    return "SAMPLERUN_KEEP_EXIT_CODE" not in settings


def end_early_if_silent():
    has_own_output = sys.stdout is not OUTPUTS[0] or sys.stderr is not OUTPUTS[1]
    has_crashed = hasattr(sys, "last_value")
    # Such as an open file, or a generator with a finally block to come.
    has_last_words = any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))
    if has_own_output or has_crashed or has_last_words or not may_end_early(os.environ):
        gc.unfreeze()
        return
    for output in OUTPUTS:
        try:
            output.flush()
        except ValueError:
            pass  # The program has closed it.
    os._exit(ENDED_EARLY)


def prepare():
    """The handler runs after the program's threads and its own handlers. It sees only objects that are made from now on."""
    atexit.register(end_early_if_silent)
    gc.freeze()
