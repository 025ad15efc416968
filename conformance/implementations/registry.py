"""Finding a Python adapter by name."""

import importlib
import sys
from pathlib import Path
from typing import Any

from refimpl.errors import InvalidInput

OFFICIAL = "xgboost"
BUILT_IN = {
    OFFICIAL: "conformance.implementations.official:Official",
    "reference": "conformance.implementations.reference:Reference",
    "lightgbm": "conformance.implementations.adapters.lightgbm:LightGBM",
    "sklearn": "conformance.implementations.adapters.sklearn:ScikitLearn",
    "forust": "conformance.implementations.adapters.forust:Forust",
    "hessboost": "conformance.implementations.adapters.hessboost:Hessboost",
    "treelite": "conformance.implementations.adapters.runtimes:Treelite",
    "onnx": "conformance.implementations.adapters.runtimes:Onnx",
    "m2cgen": "conformance.implementations.adapters.runtimes:M2cgen",
}


def find_adapter(wanted: Any) -> Any:
    """The adapter for a built-in name, "module:object", a class or function, or an adapter."""
    try:
        adapter = _imported(wanted) if isinstance(wanted, str) else wanted
        if isinstance(adapter, type) or (callable(adapter) and not hasattr(adapter, "hello")):
            adapter = adapter()
    except InvalidInput:
        raise
    except (Exception, SystemExit) as error:
        raise InvalidInput(f"cannot load {wanted}: {type(error).__name__}: {error}") from error
    if not callable(getattr(adapter, "hello", None)):
        raise InvalidInput(f"{wanted} is not an adapter: it has no hello method")
    return adapter


def _imported(name: str) -> Any:
    module, colon, attribute = BUILT_IN.get(name, name).rpartition(":")
    if not (module and colon and attribute):
        known = ", ".join(BUILT_IN)
        raise InvalidInput(f"unknown implementation {name!r}: use {known} or MODULE:OBJECT")
    # As under `python -m` and `python FILE`, modules in that folder can be imported.
    file = Path(module) if module.endswith(".py") else None
    folder = str((file.parent if file else Path()).resolve())
    if name not in BUILT_IN and folder not in sys.path:
        sys.path.insert(0, folder)
    return getattr(importlib.import_module(file.stem if file else module), attribute)
