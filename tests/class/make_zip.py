"""Writes the zip that its argument names, from a dictionary of entries on standard input.

A name is a string, or bytes to be stored with no mark of their encoding. A value is a string,
bytes, another such dictionary for an inner zip, or link(TARGET). The variables of the environment
and notebook(CELL...) may be used too.
"""

from __future__ import annotations

import io
import json
import os
import stat
import sys
import zipfile
from typing import NamedTuple, Union

Entries = dict[Union[str, bytes], "Union[str, bytes, Link, Entries]"]


class Link(NamedTuple):
    target: str


def notebook(*cells: str) -> str:
    """A cell that begins with # is one of Markdown."""
    return json.dumps({
        "cells": [{"cell_type": "markdown" if cell.startswith("#") else "code",
                   "outputs": [{"text": ["print(\"not [code\")"]}],
                   "source": cell.splitlines(keepends=True)} for cell in cells],
        "metadata": {"kernelspec": {"language": "python"}}}, indent=1)


def pack(entries: Entries) -> bytes:
    """zipfile marks every name that is not ASCII as UTF-8, so raw names are put in afterwards."""
    packed = io.BytesIO()
    raw_names = {}
    with zipfile.ZipFile(packed, "w") as archive:
        for number, (name, value) in enumerate(entries.items()):
            if isinstance(name, bytes):
                stand_in = str(number).ljust(len(name), "@")
                raw_names[stand_in.encode()] = name
                name = stand_in
            info = zipfile.ZipInfo(name)
            if isinstance(value, Link):
                info.external_attr = (stat.S_IFLNK | 0o777) << 16
                archive.writestr(info, value.target)
            else:
                archive.writestr(info, pack(value) if isinstance(value, dict) else value,
                                 zipfile.ZIP_DEFLATED)
    result = packed.getvalue()
    for stand_in_bytes, raw in raw_names.items():
        result = result.replace(stand_in_bytes, raw)
    return result


if __name__ == "__main__":
    names = {**os.environ, "link": Link, "notebook": notebook}
    with open(sys.argv[1], "wb") as file:
        file.write(pack(eval(sys.stdin.buffer.read().decode(), names)))
