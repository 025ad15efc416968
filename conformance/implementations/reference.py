"""`refimpl` as an adapter. `python -m conformance.implementations.reference` serves it."""

import numpy as np

from conformance.capabilities import PARAMETERS, SUPPORTS, TREE_METHODS
from conformance.implementations.in_process import serve
from conformance.protocol import Message, per_row, tree_message
from refimpl.arrays import Floats, float64
from refimpl.data import Dataset
from refimpl.errors import InvalidInput, Unsupported
from refimpl.formats import load_model
from refimpl.model import Model
from refimpl.objectives import objectives_of
from refimpl.params import Params
from refimpl.releases import find_release
from refimpl.trainer import fit


class Reference:
    """Declares everything. Override `fit`, `load` or `scores` to get another implementation."""

    name = "reference"

    def __init__(self, release: str | None = None) -> None:
        self.release = find_release(release)

    def fit(self, params: Params, data: Dataset, rounds: int) -> Model:
        return fit(params, data, rounds, self.release)

    def load(self, path: str) -> Model:
        return load_model(path)

    def scores(self, model: Model, rows: Floats) -> Message:
        with np.errstate(all="ignore"):
            return {
                "margins": per_row(model.predict(rows, output_margin=True)),
                "predictions": per_row(model.predict(rows)),
            }

    def hello(self) -> Message:
        return {
            "status": "ok",
            "name": self.name,
            "xgboost": self.release.name,
            "operations": ["train", "predict"],
            "objectives": objectives_of(self.release),
            "tree_methods": list(TREE_METHODS),
            "params": list(PARAMETERS),
            "supports": list(SUPPORTS),
        }

    def train(self, request: Message) -> Message:
        try:
            params, data = read_request(request)
            model = self.fit(params, data, request["rounds"])
        except InvalidInput as error:
            return {"status": "rejected", "message": str(error)}
        except Unsupported as error:
            return {"status": "unsupported", "message": str(error)}
        reply = {
            "status": "ok",
            "trees": [tree_message(tree) for tree in model.trees],
            "base_score": per_row(model.base_score),
            **self.scores(model, float64(request["probe"]).reshape(-1, data.feature_count)),
        }
        if (model.tree_weights != 1).any():
            reply["tree_weights"] = per_row(model.tree_weights)
        return reply

    def predict(self, request: Message) -> Message:
        try:
            return {
                "status": "ok",
                **self.scores(self.load(request["model"]), float64(request["rows"])),
            }
        except InvalidInput as error:
            return {"status": "rejected", "message": str(error)}
        except Unsupported as error:
            return {"status": "unsupported", "message": str(error)}


def read_request(request: Message) -> tuple[Params, Dataset]:
    return Params.parse(request["params"]), Dataset.of(
        request["rows"],
        request["labels"],
        request["weights"],
        request.get("base_margin"),
        request.get("groups"),
        request.get("categorical", ()),
    )


if __name__ == "__main__":
    serve(Reference())
