"""Write files so that an interruption leaves the old content or the new, and a user's are kept.

A signature is a regular expression that matches, from the start, what the product writes to a file.
"""

import os
import re
import secrets
import shutil
from pathlib import Path

from refimpl.errors import InvalidInput


def is_ours(path: Path, signature: str) -> bool:
    try:
        text = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
    except OSError:
        return False
    return bool(re.match(signature, text, re.DOTALL))


def refuse_foreign(path: Path, signature: str) -> None:
    """Call it before writing to `path`. An empty file has nothing to lose."""
    if path.is_file() and path.stat().st_size and not is_ours(path, signature):
        raise InvalidInput(
            f"{path} is not as xgb-conformance wrote it, and will not be overwritten: "
            "move it, or write somewhere else"
        )


def remove_ours(path: Path, signature: str) -> None:
    if not is_ours(path, signature):
        return
    try:
        if path.is_symlink():  # a link stays a link
            path.write_bytes(b"")
        else:
            path.unlink()
    except OSError as error:
        raise InvalidInput(f"{path}: cannot be replaced: {error.strerror}") from None


def write_atomically(path: Path, content: str | bytes) -> None:
    target = path.resolve()  # a link stays a link
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        if target.exists() and not target.is_file():
            raise InvalidInput(f"{path}: cannot be written: it is not a plain file")
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InvalidInput(f"{path}: cannot be written: {error.strerror}") from None
