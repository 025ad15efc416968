"""XGBoost in plain NumPy, written to be read.

The `exact` path, in reading order: objectives/base.py, scoring.py, splitting.py, growing.py,
boost.py, and tree.py with model.py for prediction.
"""

from refimpl.errors import InvalidInput, Unsupported
from refimpl.formats import load_model
from refimpl.model import Model
from refimpl.trainer import train

__all__ = ["InvalidInput", "Model", "Unsupported", "load_model", "train"]
