"""Starts a course's program, which imports the student's functions without starting the student's own program."""
import ast
import dis
import errno
import os
import re
import runpy
import sys
import traceback
from importlib.machinery import PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location

START = sys.argv[1]
SOURCE = os.environ["SAMPLERUN_SOURCE"]
COURSE_FILES = [os.path.normpath(path) for path in os.environ["SAMPLERUN_COURSE_FILES"].split(os.pathsep)]
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
WRONG_CALL = re.compile(r"([\w.]+)\(\) (?:takes|missing|got) ")
# The names of the student's modules, and of all that their sources define.
modules, defined = set(), set()
loading = []


def tell(*words):
    """drive/course-main.ts reads these marks."""
    os.write(1, ("\x1b_call %s %s\x1b\\" % (os.environ["SAMPLERUN_KEY"], " ".join(words))).encode())


class ClosedConsole:
    """Within it, output is dropped, and a read fails since the input is open only for writing."""

    def __enter__(self):
        sys.stdout.flush()
        self.kept = [os.dup(number) for number in range(3)]
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for number in range(3):
            os.dup2(nowhere, number)
        os.close(nowhere)
        loading.append(self)

    def __exit__(self, *_):
        loading.pop()
        for number, kept in enumerate(self.kept):
            os.dup2(kept, number)
            os.close(kept)


def pass_on_failed_read():
    """Each handler starts with this. A loop that asks again after any error would otherwise never end."""
    error = sys.exc_info()[1]
    if loading and isinstance(error, OSError) and error.errno == errno.EBADF:
        raise error


def globals_read_in(code):
    names = {one.argval for one in dis.get_instructions(code) if one.opname == "LOAD_GLOBAL"}
    return names.union(*(globals_read_in(inner) for inner in code.co_consts if hasattr(inner, "co_code")))


class FunctionsOnly(SourceFileLoader):
    """Runs a module's top level until it reads, ends or fails. From there on it runs just definitions and assignments."""

    def exec_module(self, module):
        tree = ast.parse(self.get_data(self.path), self.path)
        for node in list(ast.walk(tree)):
            if isinstance(node, DEFINITIONS[2:]):
                defined.add(node.name)
            if isinstance(node, ast.ExceptHandler):
                call = ast.parse("__pass_on_failed_read__()").body[0]
                node.body.insert(0, ast.increment_lineno(call, node.lineno - 1))
        module.__pass_on_failed_read__ = pass_on_failed_read
        needed = globals_read_in(compile(tree, self.path, "exec"))
        with ClosedConsole():
            left_out = self.run(tree, vars(module))
        touched = {node.id for one in left_out for node in ast.walk(one) if isinstance(node, ast.Name)}
        lost = {node.name for one in left_out for node in ast.walk(one) if isinstance(node, DEFINITIONS[2:])}
        variables = [name for name in touched & needed if not is_code(name, module)]
        if variables or lost:
            tell("cut")

    def run(self, tree, names):
        """Returns the statements that did not run to their end."""
        statements, left_out = tree.body, []
        future = [one for one in statements if isinstance(one, ast.ImportFrom) and one.module == "__future__"]
        for statement in statements:
            if left_out and not isinstance(statement, DEFINITIONS + (ast.Assign, ast.AnnAssign)):
                left_out.append(statement)
                continue
            tree.body = future + [statement]
            try:
                exec(compile(tree, self.path, "exec"), names)
            except (Exception, SystemExit):
                if isinstance(statement, DEFINITIONS) and not left_out:
                    raise
                left_out.append(statement)
        return left_out


def is_code(name, module):
    value = vars(module).get(name, vars(sys.modules["builtins"]).get(name))
    return callable(value) or isinstance(value, type(sys))


def spec_of(name, path):
    modules.add(name)
    return spec_from_file_location(name, path, loader=FunctionsOnly(name, path))


class StudentFiles:
    def find_spec(self, name, path=None, _=None):
        origin = getattr(PathFinder.find_spec(name, path), "origin", None) or ""
        is_students = origin.startswith(SOURCE + os.sep) and os.path.normpath(origin) not in COURSE_FILES
        return spec_of(name, origin) if is_students and origin.endswith(".py") else None


class RenamedFile:
    """An LMS renames files. The first module that the course's program asks for in vain is the student's chief source."""

    def find_spec(self, name, path=None, _=None):
        importer = sys._getframe(1)
        while "importlib" in importer.f_code.co_filename:
            importer = importer.f_back
        if path is None and importer.f_code.co_filename == START and "SAMPLERUN_RENAMED" in os.environ:
            return spec_of(name, os.environ.pop("SAMPLERUN_RENAMED"))


def misfit_in(error):
    """What the course's program did not find, or could not call, if it failed in a line of its own for that."""
    if traceback.extract_tb(error.__traceback__)[-1].filename != START:
        return None
    names = re.findall(r"'([\w.]+)'", str(error))
    if isinstance(error, ImportError) and error.name in modules and names:
        return "missing", names[0]
    # After "import *", a function that is not there is an unknown name.
    if type(error) is NameError and modules and names:
        return "missing", names[0]
    if isinstance(error, AttributeError) and len(names) > 1 and names[0] in modules | defined:
        return "missing", names[1]
    call = isinstance(error, TypeError) and WRONG_CALL.match(str(error))
    name = call and call.group(1).replace(".__init__", "").split(".")[-1]
    return ("different", name) if name in defined else None


sys.argv.pop(0)
sys.path[0] = os.path.dirname(START)
sys.meta_path.insert(sys.meta_path.index(PathFinder), StudentFiles())
sys.meta_path.append(RenamedFile())
try:
    runpy.run_path(START, run_name="__main__")
except Exception as error:
    misfit = misfit_in(error)
    if misfit:
        tell(*misfit, str(error)[:200] if misfit[0] == "different" else "")
    else:
        frames = [one for one in traceback.extract_tb(error.__traceback__) if one.filename.startswith(SOURCE)]
        lines = traceback.format_list(frames) + traceback.format_exception_only(type(error), error)
        sys.stderr.write("Traceback (most recent call last):\n" + "".join(lines))
    sys.exit(1)
