"""The model under audit: a saved file, a dump, a Booster or a scikit-learn wrapper."""

import json
import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from conformance.auditing.config import ranking_options
from refimpl.errors import InvalidInput, Unsupported
from refimpl.formats import read_model
from refimpl.formats.decode import MAX_BYTES, decode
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
    if isinstance(given, str) and given.lstrip().startswith("{"):
        return _content("model", given.encode())
    if isinstance(given, str | os.PathLike):
        return _file(Path(given))
    if isinstance(given, bytes | bytearray):
        return _content("model", bytes(given))
    if isinstance(given, Model):
        return Source("model", given)
    if isinstance(given, list | tuple):
        return Source("dump", dump=given)
    try:
        if hasattr(given, "get_booster"):
            return _wrapper(given)
        if hasattr(given, "save_raw"):
            source = _content("Booster", bytes(given.save_raw("json")))
            return replace(source, config=json.loads(given.save_config()))
    except ValueError as error:  # what xgboost and scikit-learn raise before training
        raise InvalidInput(f"the model cannot be read: {str(error).splitlines()[0]}") from None
    raise InvalidInput(
        "the model must be a path, a Booster, a scikit-learn wrapper or a JSON dump, "
        f"not {type(given).__name__}"
    )


def _wrapper(wrapper: Any) -> Source:
    source = _read(wrapper.get_booster())
    settings = source.settings | {"missing": wrapper.missing}
    if callable(wrapper.objective):  # the Booster names the default objective instead
        settings["objective"] = wrapper.objective
    return replace(source, name=type(wrapper).__name__, settings=settings)


def _file(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            return _content(path.name, file.read(MAX_BYTES + 1))
    except OSError as error:
        raise InvalidInput(f"{path}: {error.strerror}") from None
    except InvalidInput as error:
        raise InvalidInput(f"{path}: {error}", "model") from None


def _content(name: str, content: bytes) -> Source:
    if len(content) > MAX_BYTES:
        raise InvalidInput(f"larger than the limit of {MAX_BYTES // 2**20} MiB")
    if _TEXT_DUMP.match(content):
        raise InvalidInput('this is a text dump; dump with dump_format="json"')
    if _JSON_LIST.match(content):
        try:
            return Source(name, dump=content.decode("utf-8-sig"))
        except UnicodeDecodeError:
            raise InvalidInput("the dump is not UTF-8 text") from None
    document = decode(content)
    model = read_model(document)
    return Source(name, model, settings=ranking_options(document["learner"]["objective"]))
