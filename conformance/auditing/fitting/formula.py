"""Which eta, lambda, alpha and max_delta_step turn the data's sums into the stored leaves.

Unless it is 0 or clipped, a leaf is v = −eta·(G − alpha·sign G)/(H + lambda), so that
v·H + eta·G + lambda·v − eta·alpha·sign G = 0, which is linear in eta, lambda and eta·alpha.
"""

from collections.abc import Iterator

import numpy as np

from conformance.auditing.sums import NEAR, Leaves
from conformance.judge.estimates import U
from refimpl.arrays import Floats, Mask, float32
from refimpl.params import Params

NAMES = ("reg_alpha", "reg_lambda", "learning_rate")
SUSPECTS = 6  # least squares can bend towards a wrong leaf, and show a right one as the worst
SAME = 4 * U  # two misfits this close differ by the rounding of a stored leaf


def fit_formula(leaves: Leaves, params: Params) -> dict[str, float] | None:
    """The given values where they serve, else the roundest. None if no values fit."""
    sizes = np.abs(leaves.values)
    largest = sizes == sizes.max()
    used = (sizes > 0) & ~largest if (~largest & (sizes > 0)).sum() > 3 else sizes > 0
    if not (used.any() and leaves.are_finite):
        return None
    # An edited leaf or a changed label must not hide the values that fit all the others.
    spare = min(int(used.sum()) // 6, 8)
    while (misfits := _solve(leaves, used, params, {})[1]).max() > NEAR:
        if not spare:
            return None
        worst = np.flatnonzero(used)[np.argsort(-misfits)[:SUSPECTS]]
        trials = [used & (np.arange(len(used)) != each) for each in worst]
        used = min(trials, key=lambda each: float(_solve(leaves, each, params, {})[1].max()))
        spare -= 1

    limit, fixed = 2 * misfits.max() + SAME, dict[str, float]()

    def settle(name: str, options: list[float]) -> None:
        for value in options:
            if _solve(leaves, used, params, fixed | {name: value})[1].max() <= limit:
                fixed[name] = value
                return

    for name in NAMES:
        settle(name, [getattr(params, name), getattr(Params(), name)])
    for name in (name for name in NAMES[::-1] if name not in fixed):
        value = _solve(leaves, used, params, fixed)[0][name]
        settle(name, [0.0, *roundings(value)])
        fixed.setdefault(name, value)
    if min(fixed.values()) < 0 or not fixed["learning_rate"]:
        return None
    return fixed | _clip(leaves, largest, params, fixed)


def intercept_shift(leaves: Leaves) -> float:
    """The step in the starting margin that fits best, since G grows by about step × H."""
    used = leaves.values != 0
    values, gradients, hessians = (
        each[used] for each in (leaves.values, leaves.gradients, leaves.hessians)
    )
    columns = np.stack([gradients, hessians, values, np.sign(values)], axis=1)
    columns = columns[:, : 2 if len(values) < 4 else 4 if len(values) > 5 else 3]
    scale = 1 / np.sqrt(leaves.sizes[used] + 1e-30)
    rate, shift = np.linalg.lstsq(columns * scale[:, None], -values * hessians * scale)[0][:2]
    return float(shift / rate)


def roundings(value: float) -> Iterator[float]:
    """To ever more significant digits."""
    return (float(f"{value:.{digits}g}") for digits in range(1, 10))


def _solve(
    leaves: Leaves, used: Mask, params: Params, fixed: dict[str, float]
) -> tuple[dict[str, float], Floats]:
    """The other values by least squares, and each leaf's misfit as a share of its Σ|g|."""
    values = leaves.values[used] * params.num_parallel_tree
    signs, sizes = np.sign(values), leaves.sizes[used] + 1e-30
    columns = {
        "learning_rate": leaves.gradients[used] + signs * fixed.get("reg_alpha", 0),
        "reg_lambda": values,
        "reg_alpha": signs,  # times eta
    }
    rest = values * leaves.hessians[used]
    for name in fixed.keys() - {"reg_alpha"}:
        rest = rest + float(float32(fixed[name])) * columns[name]
    found = dict(fixed)
    if free := [name for name in columns if name not in fixed]:
        matrix = np.stack([columns[name] for name in free], axis=1)
        solution = np.linalg.lstsq(matrix / sizes[:, None], -rest / sizes)[0]
        found |= dict(zip(free, solution.tolist(), strict=True))
        rest = rest + matrix @ solution
    rate = abs(found["learning_rate"]) or 1e-30
    if "reg_alpha" in free:
        found["reg_alpha"] /= rate
    return found, np.abs(rest) / (sizes * rate)


def _clip(
    leaves: Leaves, largest: Mask, params: Params, fitted: dict[str, float]
) -> dict[str, float]:
    """max_delta_step, if the largest leaves fall short of their sums or exceed the given limit."""
    limit = float(np.abs(leaves.values).max()) * params.num_parallel_tree / fitted["learning_rate"]
    pulls = np.abs(leaves.gradients[largest]) - fitted["reg_alpha"]
    if (pulls > limit * (1 + NEAR) * (leaves.hessians[largest] + fitted["reg_lambda"])).all():
        options = (params.max_delta_step, *roundings(limit))
        return {
            "max_delta_step": next(each for each in options if abs(each - limit) <= SAME * limit)
        }
    return {"max_delta_step": 0.0} if limit * (1 - NEAR) > params.max_delta_step else {}
