"""Rebuild this folder with the official releases. It needs uv, and fetches each release once.

python -m cases.models.rebuild
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from conformance.runtimes import model_case

HERE = Path(__file__).parent
XGBOOST = "xgboost" if sys.platform == "darwin" else "xgboost-cpu"
ENVIRONMENTS = [
    ["xgboost==1.7.6", "numpy<2", "pandas<2.2", "setuptools"],
    *(
        [f"{XGBOOST}=={each}", "pandas"]
        for each in ("2.1.4", "3.0.5", "3.2.0", "3.3.0", "3.4.1", "3.5.0")
    ),
]


def run_recipes(step: str, folder: Path) -> None:
    for packages in ENVIRONMENTS:
        print(step, packages[0], flush=True)
        options = [
            "--no-project",
            "--isolated",
            "--python=3.12",
            *(f"--with={p}" for p in packages),
        ]
        subprocess.run(["uv", "run", *options, HERE / "recipes.py", step, folder], check=True)


def add_probes(folder: Path) -> None:
    for path in folder.glob("*.expected.json"):
        record = json.loads(path.read_bytes())
        case = model_case(folder / record["model"])
        rows = np.where(np.isnan(case.rows), np.array(None), case.rows).tolist()
        path.write_text(json.dumps({**record, "rules": case.rules, "rows": rows}))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        run_recipes("save", Path(scratch))
        add_probes(Path(scratch))
        run_recipes("score", Path(scratch))
        for old in (*HERE.glob("*.json"), *HERE.glob("*.ubj")):
            old.unlink()
        for new in Path(scratch).iterdir():
            shutil.copy(new, HERE)
