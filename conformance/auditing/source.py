"""The model under audit: a saved file, a dump, a Booster or a scikit-learn wrapper."""

import json
import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from refimpl.errors import InvalidInput, Unsupported
from refimpl.formats import load_model, read_model
from refimpl.formats.decode import MAX_BYTES
from refimpl.model import Model

_JSON_LIST = re.compile(rb"(\xef\xbb\xbf)?\s*\[")
_TEXT_DUMP = re.compile(rb"(\xef\xbb\xbf)?\s*(booster\[|0:)")


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    model: Model | None = None  # None for a dump
    dump: Any = None
    config: dict[str, Any] | None = None  # of a Booster
    settings: dict[str, Any] = field(default_factory=dict)  # known parameters that Model lacks


def read_source(given: Any) -> Source:
    source = _read(given)
    if source.model and source.model.linear is not None:
        raise Unsupported("a gblinear model has no trees to audit")
    if source.model and source.model.vector_leaves:
        raise Unsupported("trees with vector leaves (multi_output_tree) cannot be audited")
    return source


def _read(given: Any) -> Source:
    if isinstance(given, str | os.PathLike):
        return _file(Path(given))
    if isinstance(given, Model):
        return Source("model", given)
    if isinstance(given, bytes | bytearray):
        return Source("model", read_model(given))
    if isinstance(given, list | tuple):
        return Source("dump", dump=given)
    try:
        if hasattr(given, "get_booster"):
            source, settings = _read(given.get_booster()), {"missing": given.missing}
            return replace(source, name=type(given).__name__, settings=settings)
        if hasattr(given, "save_raw"):
            model = read_model(given.save_raw("json"))
            return Source("Booster", model, config=json.loads(given.save_config()))
    except ValueError as error:  # what xgboost and scikit-learn raise before training
        raise InvalidInput(f"the model cannot be read: {str(error).splitlines()[0]}") from None
    raise InvalidInput(
        "the model must be a path, a Booster, a scikit-learn wrapper or a JSON dump, "
        f"not {type(given).__name__}"
    )


def _file(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            start = file.read(256)
        if _TEXT_DUMP.match(start):
            raise InvalidInput(f'{path}: this is a text dump; dump with dump_format="json"')
        if not _JSON_LIST.match(start):
            return Source(path.name, load_model(path))
        if path.stat().st_size > MAX_BYTES:
            raise InvalidInput(f"{path}: larger than the limit of {MAX_BYTES // 2**20} MiB")
        return Source(path.name, dump=path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InvalidInput(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InvalidInput(f"{path}: not UTF-8 text") from None
