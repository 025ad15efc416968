"""xgboost's saved models: JSON and UBJSON."""

from refimpl.formats.read import load_model, read_model

__all__ = ["load_model", "read_model"]
