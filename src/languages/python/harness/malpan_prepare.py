"""Compiles a Python solution, and malpan_run.py, once for all cases.

Usage: malpan_prepare.py SOLUTION. Prints the notes on it, as events, and then the
interpreter's own path: the python3 on the PATH is often a version manager's script, which
is slow to start.
"""

from __future__ import annotations

import ast
import itertools
import marshal
import py_compile
import sys
import traceback
from typing import Iterator

# Those that some judges have. No other package of this computer's can be imported.
PACKAGES = {"networkx", "numba", "numpy", "pandas", "scipy", "sortedcontainers", "sympy"}

# What the oldest version at a judge lacks.
OLDEST = (3, 8)
NEWER_NAMES = {
    "functools": {"cache"},
    "graphlib": {"TopologicalSorter"},
    "itertools": {"batched", "pairwise"},
    "math": {"cbrt", "exp2", "lcm", "nextafter", "sumprod", "ulp"},
}
NEWER_METHODS = {"bit_count", "removeprefix", "removesuffix"}
NEWER_KEYWORDS = {
    ("zip", "strict"),
    *((verb + side, "key") for verb in ("bisect", "insort") for side in ("", "_left", "_right")),
}


def name_of(node: ast.AST) -> str:
    """`b` of both b and a.b."""
    return str(getattr(node, "id", getattr(node, "attr", "")))


def modules_in(node: ast.AST) -> set[str]:
    """Those that an import names."""
    names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
    names += [node.module or ""] if isinstance(node, ast.ImportFrom) else []
    return {name.split(".")[0] for name in names}


def is_newer_annotation(annotation: ast.AST | None) -> bool:
    """As list[int] and int | None are."""
    return annotation is not None and any(
        isinstance(node, ast.BitOr)
        or isinstance(node, ast.Subscript)
        and name_of(node.value) in ("deque", "dict", "list", "set", "tuple")
        for node in ast.walk(annotation)
    )


def is_newer(node: ast.AST, evaluates_annotations: bool) -> bool:
    """Does this very node need a version after the oldest?"""
    if isinstance(node, ast.ImportFrom):
        return any(alias.name in NEWER_NAMES.get(node.module or "", ()) for alias in node.names)
    if isinstance(node, ast.Attribute):
        return node.attr in NEWER_METHODS or node.attr in NEWER_NAMES.get(name_of(node.value), ())
    if isinstance(node, ast.Call):
        return any((name_of(node.func), each.arg) in NEWER_KEYWORDS for each in node.keywords)
    if isinstance(node, ast.arg):
        return evaluates_annotations and is_newer_annotation(node.annotation)
    if isinstance(node, ast.FunctionDef):
        return evaluates_annotations and is_newer_annotation(node.returns)
    return False


def find_newer_lines(text: str, tree: ast.Module, nodes: list[ast.AST]) -> Iterator[int]:
    """In no order."""
    try:
        ast.parse(text, feature_version=OLDEST)
    except SyntaxError as error:
        matches = (node for node in nodes if type(node).__name__ == "Match")
        yield getattr(next(matches, error), "lineno") or 1
    evaluates = not any("__future__" in modules_in(node) for node in tree.body)
    starred = {
        name
        for node in nodes
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*"
        for name in NEWER_NAMES.get(node.module or "", ())
    }
    for node in nodes:
        is_stored = isinstance(getattr(node, "ctx", None), ast.Store)
        starred.discard(name_of(node) if is_stored else getattr(node, "name", ""))
    for node in nodes:
        if is_newer(node, evaluates) or isinstance(node, ast.Name) and node.id in starred:
            yield getattr(node, "lineno")
    for node in tree.body:
        if evaluates and isinstance(node, ast.AnnAssign) and is_newer_annotation(node.annotation):
            yield node.lineno


def main(path: str) -> int:
    """Leaves solution.code and run.pyc in the working folder."""
    with open(path, encoding="utf-8") as source:
        text = source.read()
    try:
        # A name that is no file's keeps Python from reading the file again,
        # in an encoding that it may declare but no longer has.
        code = compile(text, f"<{path}>", "exec", dont_inherit=True)
        tree = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError) as error:
        lines = traceback.format_exception_only(type(error), error)
        sys.stderr.write("".join(lines))
        return 1
    nodes = list(ast.walk(tree))
    package_lines = [getattr(node, "lineno") for node in nodes if modules_in(node) & PACKAGES]
    newer_lines = list(find_newer_lines(text, tree, nodes))
    for note, numbers in ("package", package_lines), ("newer-version", newer_lines):
        if numbers:
            print("note", note, min(numbers))
    library = itertools.takewhile(lambda folder: "-packages" not in folder, sys.path[1:])
    folders = sys.path[1:] if package_lines else list(library)
    with open("malpan_choices.py", encoding="utf-8") as source:
        choosing = compile(source.read(), "malpan_run.py", "exec")
    with open("solution.code", "wb") as compiled:
        marshal.dump((code, text, choosing, folders), compiled)
    py_compile.compile("malpan_run.py", "run.pyc", doraise=True)
    print(sys.executable)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
