"""Generated models. One that a runtime gets wrong is shrunk to the least that shows the fault."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import hypothesis
from hypothesis import strategies as st
from hypothesis.errors import Flaky, NoSuchExample

from conformance.findings import Judgement
from conformance.repeatable import repeatable_draws
from conformance.runtimes.cases import ModelCase, model_case
from conformance.runtimes.judge import Predict, check_model
from refimpl.arrays import float32
from refimpl.errors import Unsupported
from refimpl.model import Model
from refimpl.objectives import find_objective, objectives_of
from refimpl.params import Params
from refimpl.releases import RELEASES
from refimpl.tree import Node, Split

SHRINK_CALLS = 300  # requests spent on shrinking one failure

_THRESHOLDS = st.one_of(
    st.integers(-3, 3).map(float),
    st.integers(-50, 50).map(lambda tenths: float(float32(tenths / 10))),
    st.floats(width=32, allow_nan=False),
)
_LEAVES = st.one_of(st.integers(-8, 8).map(lambda n: n / 4), st.floats(-16, 16, width=32))
_CODES = st.frozensets(st.integers(0, 7) | st.integers(0, 300), min_size=1, max_size=5)


@st.composite
def _trees(draw: st.DrawFn, categorical: list[bool], depth: int) -> Node:
    if not depth or not draw(st.integers(0, 3)):
        return Node(leaf=draw(_LEAVES), cover=1)
    feature, missing_left = draw(st.integers(0, len(categorical) - 1)), draw(st.booleans())
    if categorical[feature]:
        split = Split(feature, missing_left=missing_left, categories=draw(_CODES))
    else:
        split = Split(feature, draw(_THRESHOLDS), missing_left)
    children = (draw(_trees(categorical, depth - 1)), draw(_trees(categorical, depth - 1)))
    return Node(split=split, children=children, gain=1, cover=1)


@st.composite
def models(draw: st.DrawFn) -> Model:
    """Tree models of any objective, as any covered release could have saved them."""
    release = draw(st.sampled_from(list(RELEASES.values())))
    name = draw(st.sampled_from(objectives_of(release)))
    params = Params(objective=name, num_parallel_tree=draw(st.sampled_from([1, 1, 1, 2])))
    outputs = 1
    if name.startswith("multi:"):
        outputs = draw(st.integers(2, 4))
        params = replace(params, num_class=outputs)
    elif name == "reg:normal":
        outputs = 2
    elif name in ("reg:squarederror", "binary:logistic", "reg:quantileerror", "reg:expectileerror"):
        outputs = draw(st.sampled_from([1, 1, 2, 3]))
        alphas = (0.25, 0.5, 0.75)[:outputs]
        params = replace(params, quantile_alpha=alphas, expectile_alpha=alphas)
    # Every objective accepts an intercept between 0 and 1.
    count = outputs if release.intercept_per_output else 1
    scores = st.sampled_from([0.5, 0.25, 0.75]) | st.floats(2**-10, 1 - 2**-10, width=32)
    base_score = float32(draw(st.lists(scores, min_size=count, max_size=count)))

    categorical = draw(st.lists(st.sampled_from([False, False, True]), min_size=1, max_size=4))
    one_round = [output for output in range(outputs) for _ in range(params.num_parallel_tree)]
    tree_outputs = one_round * draw(st.integers(1, 3))
    weights = st.sampled_from([1, 0.5, 0.3]) if draw(st.integers(0, 3)) == 3 else st.just(1)
    return Model(
        objective=find_objective(params, release),
        base_score=base_score.repeat(outputs // count),
        feature_count=len(categorical),
        trees=[draw(_trees(categorical, 3 if outputs == 1 else 2)) for _ in tree_outputs],
        tree_outputs=tree_outputs,
        tree_weights=float32([draw(weights) for _ in tree_outputs]),
        trees_per_round=len(one_round),
        categorical=frozenset(feature for feature, flag in enumerate(categorical) if flag),
    )


def check_generated(
    predict: Predict,
    examples: int,
    seed: int,
    folder: Path,
    pass_over: Callable[[ModelCase], bool] = lambda _: False,
) -> Iterator[tuple[ModelCase, Judgement | None]]:
    """Each example with its judgement, or with None where the runtime refused it.

    The run ends at the first failure, which is shrunk and saved in `folder`. The files of the
    other examples last only until the run ends. A failure that `pass_over` accepts does not end
    the run, and comes with None too.
    """
    with TemporaryDirectory() as scratch:
        search = _Search(predict, Path(scratch), seed, pass_over)
        if examples:
            settings = hypothesis.settings(
                max_examples=examples,
                database=None,
                deadline=None,
                phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
                verbosity=hypothesis.Verbosity.quiet,
            )
            # Once the search is spent, a failing model stops failing, which Hypothesis calls flaky.
            with suppress(NoSuchExample, Flaky), repeatable_draws():
                hypothesis.find(models(), search.fails, settings=settings, random=Random(seed))
        yield from search.results
    if search.failures:
        folder.mkdir(parents=True, exist_ok=True)
        case = search.saved(min(reversed(search.failures), key=_size), folder)
        yield case, search.judge(case, name_causes=True)
    if search.error:
        raise search.error


@dataclass
class _Search:
    predict: Predict
    scratch: Path
    seed: int
    pass_over: Callable[[ModelCase], bool]
    results: list[tuple[ModelCase, Judgement | None]] = field(default_factory=list)
    failures: list[Model] = field(default_factory=list)
    error: Exception | None = None
    budget: int = SHRINK_CALLS

    def fails(self, model: Model) -> bool:
        if self.error or not self.budget:
            return False
        self.budget -= bool(self.failures)
        case = self.saved(model, self.scratch)
        try:
            judgement = self.judge(case, name_causes=False)
        except Exception as error:  # Hypothesis would repeat a time-out hundreds of times
            if not self.pass_over(case):
                self.error = error
                return False
            judgement = None
        if judgement and judgement.findings:
            if not self.pass_over(case):
                self.failures.append(model)
                return True
            judgement = None
        if not self.failures:
            self.results.append((case, judgement))
        return False

    def saved(self, model: Model, folder: Path) -> ModelCase:
        path = folder / f"generated-model-{self.seed}-{len(self.results)}.json"
        model.save(path)
        title = f"A generated model for {model.objective.name}"
        return replace(model_case(path), title=title, kind="generated")

    def judge(self, case: ModelCase, name_causes: bool) -> Judgement | None:
        try:
            return check_model(case, self.predict, name_causes)
        except Unsupported:
            return None


def _size(model: Model) -> int:
    return sum(1 for tree in model.trees for _ in tree.walk())
