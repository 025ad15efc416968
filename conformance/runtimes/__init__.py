"""Check software that scores saved models: inference runtimes and converters."""

from collections.abc import Callable, Iterator
from pathlib import Path

from conformance.findings import Judgement
from conformance.runtimes import adapters
from conformance.runtimes.cases import ModelCase, collection, model_case
from conformance.runtimes.judge import Predict, check_model

__all__ = [
    "RUNTIMES",
    "ModelCase",
    "Predict",
    "check_generated",
    "check_model",
    "collection",
    "model_case",
]

RUNTIMES: dict[str, Callable[[], adapters.Runtime]] = {
    runtime.name: runtime
    for runtime in (
        adapters.XGBoost,
        adapters.Reference,
        adapters.Treelite,
        adapters.Onnx,
        adapters.M2cgen,
    )
}


def check_generated(
    predict: Predict, examples: int, seed: int, folder: Path
) -> Iterator[tuple[ModelCase, Judgement | None]]:
    """See `generate.check_generated`. Hypothesis is slow to import, so it waits until now."""
    from conformance.runtimes import generate

    return generate.check_generated(predict, examples, seed, folder)
