"""Write files so that an interruption leaves either the old content or the new."""

import os
import secrets
import shutil
from pathlib import Path

from refimpl.errors import InvalidInput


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
