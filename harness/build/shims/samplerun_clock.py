"""Stands in for the time of day. It moves only by a millisecond at each look and by each sleep, so every run sees the same."""
import gc
import os
import time

from _datetime import date, datetime, timezone

NANOS_A_LOOK = 10**6
nanos = int(os.environ["SAMPLERUN_DATE"]) * 10**9


def look_ns():
    global nanos
    nanos += NANOS_A_LOOK
    return nanos - NANOS_A_LOOK


def look():
    return look_ns() / 10**9


def peek():
    return nanos / 10**9


class StandIn:
    """Like the function that it replaces, it does not become a method in a class. The logging module relies on that."""

    def __init__(self, name, function):
        self.__name__ = name
        self.function = function
        self.plain = getattr(time, name)

    def __call__(self, *arguments):
        return self.function(self.plain, *arguments)


def sleep(plain, seconds):
    global nanos
    plain(seconds)
    nanos += round(seconds * 10**9)


def of_seconds(plain, seconds=None):
    return plain(look() if seconds is None else seconds)


FUNCTIONS = {
    "time": lambda _: look(),
    "time_ns": lambda _: look_ns(),
    "clock_gettime": lambda plain, clock: look() if clock == time.CLOCK_REALTIME else plain(clock),
    "clock_gettime_ns": lambda plain, clock: look_ns() if clock == time.CLOCK_REALTIME else plain(clock),
    "localtime": of_seconds,
    "gmtime": of_seconds,
    "ctime": of_seconds,
    "asctime": lambda plain, *when: plain(*(when or [time.localtime()])),
    "strftime": lambda plain, form, *when: plain(form, *(when or [time.localtime()])),
    "sleep": sleep,
}
for name, function in FUNCTIONS.items():
    if hasattr(time, name):
        setattr(time, name, StandIn(name, function))


def replace_class_method(owner, name, function):
    """A built-in class refuses setattr, and a subclass in its place would show in repr() and isinstance()."""
    gc.get_referents(owner.__dict__)[0][name] = classmethod(function)


replace_class_method(date, "today", lambda cls: cls.fromtimestamp(look()))
replace_class_method(datetime, "now", lambda cls, tz=None: cls.fromtimestamp(look(), tz))
replace_class_method(datetime, "utcnow", lambda cls: cls.fromtimestamp(look(), timezone.utc).replace(tzinfo=None))
if hasattr(time, "tzset"):
    time.tzset()
