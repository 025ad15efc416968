"""XGBoost in plain NumPy, written to be read.

The `exact` path, in reading order: scoring.py, splitting.py, growing.py, boost.py, and tree.py with
ensemble.py for prediction. objectives/basic.py has the gradients. trainer.py adds everything else.
"""

from refimpl.errors import InvalidInput, Unsupported
from refimpl.formats import load_model
from refimpl.model import Model
from refimpl.trainer import train

__all__ = ["InvalidInput", "Model", "Unsupported", "load_model", "train"]
