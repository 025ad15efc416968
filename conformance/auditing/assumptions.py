"""What an audit took on trust, as the notes of its report."""

from collections.abc import Iterator

from conformance.auditing.claim import Claim
from conformance.auditing.conclusion import Conclusion
from conformance.auditing.parameters import Given, changes
from conformance.text import plural
from refimpl.model import Model

_NOT_TUNED = {"base_score", "booster", "nthread"}


def assumptions(
    claim: Claim, model: Model | None, given: Given, conclusion: Conclusion
) -> Iterator[str]:
    forest = given.for_wrapper and claim.rounds == 1  # whose n_estimators counts parallel trees
    if given.rounds not in (None, claim.rounds, claim.params.num_parallel_tree if forest else None):
        yield (
            f"The model has {plural(claim.rounds, 'round')}, and the parameters say "
            f"{given.rounds}. Early stopping and continued training do that; neither is checked."
        )
    if given.device != "cpu":
        yield (
            f"With device={given.device}, whatever xgboost's source says that a GPU does "
            "otherwise is unproved. No GPU model has been tried."
        )
    if model:
        yield from _of_model(claim, model, given, conclusion)
        return
    yield (
        "A dump has no objective or intercept: they come from the parameters, "
        f"by which it is {claim.params.objective}."
    )
    if any(tree.cover is None for tree in claim.trees):
        yield "The dump has no covers or gains to check; dump it with with_stats=True."


def _of_model(claim: Claim, model: Model, given: Given, conclusion: Conclusion) -> Iterator[str]:
    best = model.attributes.get("best_iteration")
    if best not in (None, str(claim.rounds - 1)):
        yield (
            f"The model stores best_iteration={best:.20}. The scikit-learn wrappers predict "
            "without the rounds after it. That this round was the best was not checked."
        )
    if "base_score" in conclusion.fitted:
        yield (
            "The trees did not start from the intercept that the model stores: "
            "it was edited, or all labels were shifted."
        )
    only_defaults = changes(model.objective.params, claim.params).keys() <= _NOT_TUNED
    doubted = conclusion.fitted or conclusion.never_fitted
    if given.from_booster and only_defaults and doubted:
        yield "The Booster's parameters are all defaults. It loses them if loaded from a file."
