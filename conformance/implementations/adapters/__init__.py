"""Other libraries' trainers and runtimes as adapters. Each needs the extra of its name."""

from importlib import import_module
from types import ModuleType

from refimpl.errors import InvalidInput


def import_extra(module: str, extra: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError as error:
        raise InvalidInput(f"{error}; install xgb-conformance with its extra [{extra}]") from error
