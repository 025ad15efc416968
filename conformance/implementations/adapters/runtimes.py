"""Runtimes that come with the suite. Each library is imported when its runtime is made."""

import json
import re
import warnings
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar, TypeAlias

from conformance.implementations.adapters import import_extra
from conformance.spelling import listed
from refimpl.arrays import Floats, float32, float64
from refimpl.errors import Unsupported
from refimpl.formats import load_model

Scores: TypeAlias = dict[str, Any]  # arrays under "predictions", "margins" or both


class Runtime(ABC):
    """The `predict` operation of the protocol, around one method that scores rows."""

    name: ClassVar[str]
    version: str

    @abstractmethod
    def score(self, path: Path, rows: Floats) -> Scores: ...

    def hello(self) -> dict[str, Any]:
        return {
            "status": "ok",
            "name": self.name,
            "version": self.version,
            "operations": ["predict"],
        }

    def predict(self, request: dict[str, Any]) -> dict[str, Any]:
        try:
            scores = self.score(Path(request["model"]), float64(request["rows"]))
        except Unsupported as refusal:
            return {"status": "unsupported", "message": str(refusal)}
        return {"status": "ok", **{key: listed(each, nan="nan") for key, each in scores.items()}}


class XGBoost(Runtime):
    """The installed xgboost, even on files from a newer release, which it may misread."""

    name = "xgboost"

    def __init__(self) -> None:
        self.xgboost = import_module("xgboost")
        self.version = self.xgboost.__version__

    def score(self, path: Path, rows: Floats) -> Scores:
        booster, data = _booster(path), self.xgboost.DMatrix(rows, nthread=1)
        with _refusals():
            return {
                key: booster.predict(data, output_margin=key == "margins", validate_features=False)
                for key in ("predictions", "margins")
            }


class Treelite(Runtime):
    name = "treelite"

    def __init__(self) -> None:
        self.treelite = import_extra("treelite", "treelite")
        self.version = self.treelite.__version__

    def score(self, path: Path, rows: Floats) -> Scores:
        with _refusals():
            model = self.treelite.frontend.load_xgboost_model(path)
        predictions, margins = (
            self.treelite.gtil.predict(model, float32(rows), nthread=1, pred_margin=margin)
            for margin in (False, True)
        )
        scores = {"predictions": predictions, "margins": margins}
        if json.loads(path.read_bytes())["learner"]["objective"]["name"] == "multi:softmax":
            scores["predictions"] = predictions.argmax(-1)  # treelite gives probabilities
        return {key: each.reshape(len(rows), -1) for key, each in scores.items()}


class Onnx(Runtime):
    """Converted by onnxmltools, scored by onnxruntime."""

    name = "onnx"

    def __init__(self) -> None:
        self.tools, self.runtime = (
            import_extra("onnxmltools", "onnx"),
            import_extra("onnxruntime", "onnx"),
        )
        self.version = f"{self.tools.__version__} on onnxruntime {self.runtime.__version__}"

    def score(self, path: Path, rows: Floats) -> Scores:
        booster = _booster_to_convert(path)
        tensor = import_module("onnxmltools.convert.common.data_types").FloatTensorType
        options = self.runtime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 4
        with _refusals():
            inputs = [("rows", tensor([None, rows.shape[1]]))]
            graph = self.tools.convert_xgboost(booster, initial_types=inputs).SerializeToString()
            session = self.runtime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        *labels, values = session.run(None, {"rows": float32(rows)})
        model = load_model(path)
        if labels and model.objective.name in ("multi:softmax", "binary:hinge"):
            return {"predictions": labels[0]}
        if labels and model.output_count == 1:  # it has been made a binary classifier
            return {"predictions": values[:, 1]}
        return {"predictions": values}


class M2cgen(Runtime):
    """The Python source that m2cgen generates, run as its users run it: on Python floats."""

    name = "m2cgen"

    def __init__(self) -> None:
        self.m2cgen = import_extra("m2cgen", "m2cgen")
        self.version = self.m2cgen.__version__

    def score(self, path: Path, rows: Floats) -> Scores:
        xgboost, booster, model = (
            import_module("xgboost"),
            _booster_to_convert(path),
            load_model(path),
        )
        objective = model.objective.name
        classifies = objective.startswith(("binary:logistic", "multi:"))
        estimator = xgboost.XGBClassifier() if classifies else xgboost.XGBRegressor()
        program: dict[str, Any] = {}
        with _refusals():
            estimator.load_model(booster.save_raw())
            # m2cgen reads these from the estimator, as if it had just been fitted.
            if len(set(model.base_score)) == 1:
                estimator.base_score = float(model.base_score[0])
            estimator.num_parallel_tree = model.objective.params.num_parallel_tree
            exec(self.m2cgen.export_to_python(estimator), program)
            values = float64([program["score"](row) for row in rows.tolist()])
        if objective == "multi:softmax":
            return {"predictions": values.argmax(1)}
        return {"predictions": values[:, 1] if objective == "binary:logistic" else values}


@contextmanager
def _refusals() -> Iterator[None]:
    """A library that raises on a model has refused it, whatever it raises."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Exception as error:
        # Leave out the time and the source line that C++ libraries put first.
        reason = re.sub(r"^\[.*?\] \S+ ", "", str(error)).partition("\n")[0][:200]
        raise Unsupported(f"{type(error).__name__}: {reason}") from error


def _booster(path: Path) -> Any:
    xgboost = import_module("xgboost")
    content = path.read_bytes()
    old_vectors = re.search(rb'"size_leaf_vector": ?"(?![01]")', content) and (
        b'"leaf_weights"' not in content
    )
    if old_vectors and _installed() >= [3, 2]:
        raise Unsupported("xgboost 3.2 and newer crash on the vector leaves of earlier releases")
    if b'"leaf_weights"' in content and _installed() < [3, 2] and _is_projected(content):
        raise Unsupported("xgboost up to 3.1 can crash on the projected vector leaves of 3.5")
    with _refusals():
        return xgboost.Booster({"nthread": 1}, model_file=path)


def _is_projected(content: bytes) -> bool:
    """Whether base_weights, from which old releases take the leaves, is narrower than they are."""
    booster = json.loads(content)["learner"]["gradient_booster"]
    return any(
        len(tree["base_weights"])
        < len(tree["parents"]) * int(tree["tree_param"]["size_leaf_vector"])
        for tree in booster.get("gbtree", booster)["model"]["trees"]
    )


def _booster_to_convert(path: Path) -> Any:
    """What xgboost misreads in a newer release's file must not be blamed on a converter."""
    major, minor = json.loads(path.read_bytes())["version"][:2]
    if [major, minor] > _installed():
        raise Unsupported(f"saved by xgboost {major}.{minor}, which is newer than the installed")
    booster = _booster(path)
    booster.feature_names = None  # converters want f0, f1, ..., and may write names into code
    return booster


def _installed() -> list[int]:
    return [int(part) for part in import_module("xgboost").__version__.split(".")[:2]]
