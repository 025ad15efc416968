"""Check software that scores saved models: inference runtimes and converters."""

from conformance.runtimes.cases import ModelCase, collection, model_case
from conformance.runtimes.judge import check_model

__all__ = ["ModelCase", "check_model", "collection", "model_case"]
