"""Loaded before a Python program. For the portable driver, it announces each read that would block."""
import io
import os
import sys

# It is taken out, so that a Python which the program starts is no host.
IS_HOST = os.environ.pop("SAMPLERUN_HOST", None) is not None
WAIT_MARK = os.environ.get("SAMPLERUN_WAIT_MARK", "").encode()
STOP, CLOSE = b"\x04\n", b"\x04.\n"


def line_read():
    pass


def close_input():
    """Ends the input of this run alone, however it is read from now on."""
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    return b""


class AnnouncedInput(io.RawIOBase):
    name = "<stdin>"
    mode = "rb"
    is_at_line_start = True

    def readable(self):
        return True

    def fileno(self):
        return 0

    def readinto(self, buffer):
        if self.is_at_line_start:
            os.write(1, WAIT_MARK)
        line = os.read(0, len(buffer))
        if IS_HOST and self.is_at_line_start and line == STOP:
            os._exit(0)
        if IS_HOST and self.is_at_line_start and line == CLOSE:
            line = close_input()
        self.is_at_line_start = line.endswith(b"\n")
        buffer[: len(line)] = line
        line_read()
        return len(line)


def announced(plain):
    """An input that is set up as the interpreter's own."""
    newline = None if os.name == "nt" else "\n"
    stdin = io.TextIOWrapper(io.BufferedReader(AnnouncedInput()), "utf-8", plain.errors, newline)
    stdin.mode = plain.mode
    return stdin


if WAIT_MARK:
    os.dup2(1, 2)
    sys.stdin = sys.__stdin__ = announced(sys.stdin)

if "SAMPLERUN_SEED" in os.environ:
    import samplerun_chance

if "SAMPLERUN_SAMPLE_AFTER" in os.environ:
    from samplerun_trace import line_read

if IS_HOST:
    import samplerun_host

    samplerun_host.serve()

# This comes after the host, since each of its runs has a date of its own.
if "SAMPLERUN_DATE" in os.environ:
    import samplerun_clock
