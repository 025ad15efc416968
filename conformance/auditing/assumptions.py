"""What an audit took on trust, as the notes of its report."""

from collections.abc import Iterator

from conformance.auditing.claim import Claim
from conformance.auditing.conclusion import Conclusion
from conformance.auditing.parameters import Given
from conformance.text import plural
from refimpl.model import Model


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
        yield f"device={given.device} was judged as the CPU trains. GPU models are untried."
    if model is None:
        yield "A dump has no objective or intercept: they come from the parameters."
        if any(tree.cover is None for tree in claim.trees):
            yield "The dump has no covers or gains to check; dump it with with_stats=True."
    if given.from_booster and any(each.tree == 0 for each in conclusion.judgement.findings):
        yield "These were the Booster's own parameters, which it loses in save_model."
