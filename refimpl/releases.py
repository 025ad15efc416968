"""What differs between xgboost releases, as named behaviours.

Code asks for a behaviour, never for a version number. Only choices are listed: where a release
had a bug, the reference does the right thing and the bug is a known defect.
"""

import re
from dataclasses import dataclass, replace

from refimpl.builds import BUILDS, GCC_10, GCC_11, Build
from refimpl.errors import InvalidInput


@dataclass(frozen=True)
class Release:
    """The defaults are the newest release's."""

    name: str
    build: Build = GCC_11  # that of PyPI's xgboost for Linux; any release comes in any build

    # Trees
    minimum_gain_is_relative: bool = True  # to the node's score; otherwise it is 1e-6
    histogram_scores_are_float64: bool = True  # under hist and approx; exact's are float32
    equal_weights_are_refused: bool = True  # by hist and approx, given any monotone constraint
    light_siblings_are_skipped: bool = True  # if neither has H ≥ 2·min_child_weight
    one_hot_by_default: bool = True  # otherwise max_cat_to_onehot defaults to 4
    categories_sorted_by_ratio: bool = True  # −G/H; otherwise by their weights as leaves
    light_nodes_weigh_nothing: bool = False  # a weight is 0 when H < min_child_weight
    score_squares_gradient: bool = False  # G² is formed in float32, where it can overflow
    hist_by_default: bool = True  # otherwise exact, or approx from 2²² rows on
    exact_refuses_categories: bool = True  # otherwise it takes their codes for numbers
    exact_refuses_node_samples: bool = True  # otherwise colsample_bynode samples once a level

    # Cuts and random streams
    cuts_by_rank_query: bool = True  # otherwise the summary is thinned to max_bin entries
    lowest_cut_is_infinite: bool = True
    columns_reseeded: bool = True  # each column sample seeds a generator of its own
    columns_seeded_late: bool = True  # after DART's first draw, and after exact's row sample
    hist_prepares_columns: bool = True  # a lasting generator draws a sample that is never used
    approx_rows_as_hist: bool = True  # otherwise it samples rows as exact does
    dropout_needs_dart: bool = False  # rate_drop is ignored unless booster=dart
    dart_rate_is_shared: bool = False  # DART divides eta by the number of trees in a round

    # Objectives
    poisson_hessian_is_blended: bool = True  # otherwise max_delta_step, by default 0.7, inflates it
    gamma_hessian_is_blended: bool = True  # otherwise it is the second derivative
    tweedie_hessian_is_blended: bool = True  # likewise
    huber_hessian_is_a_bound: bool = True  # likewise
    class_hessian_is_the_residual: bool = True  # |p − y|; otherwise 2p(1 − p)
    only_logistic_scales_positives: bool = True  # otherwise squared error and gamma do too
    scaled_intercept_is_mean: bool = True  # otherwise scale_pos_weight makes it a Newton step
    logitraw_starts_at_log_odds: bool = True  # otherwise the mean label serves as a margin
    squared_log_starts_at_mean_log: bool = True  # otherwise with a Newton step
    quantile_intercept_is_a_label: bool = True  # never interpolated; absolute error's too
    hinge_starts_at_the_majority: bool = True  # −1, 0 or 1; otherwise a Newton step's class
    relative_scores_start_at_zero: bool = True  # Cox and ranking; otherwise with a Newton step
    log_intercept_is_clipped: bool = True  # for poisson, tweedie and Cox
    zero_rounds_fit_the_intercept: bool = True  # otherwise it stays 0.5
    hinge_labels_are_binary: bool = True
    light_quantiles_have_a_scale: bool = True  # otherwise it is 0 when weights add up to < 1e-6
    has_normal: bool = True
    has_squared_log1p: bool = True
    quantiles_are_smooth: bool = True  # otherwise trees grow on signs and leaves are refitted
    has_expectile: bool = True
    refits_forests: bool = True  # refitted leaves allow num_parallel_tree above 1
    logistic_intercept_is_clipped: bool = True  # otherwise 0 and 1 are refused
    counts_take_several_targets: bool = True  # poisson and tweedie
    class_intercept_is_log: bool = True  # otherwise the class shares serve as margins
    intercept_per_output: bool = True  # otherwise outputs share one, and classes start at 0.5
    class_labels_are_whole: bool = True  # otherwise a fraction is a row of no class
    gamma_intercept_is_checked: bool = True
    intercept_is_mean: bool = True  # otherwise it is always a Newton step
    squared_log_scales_positives: bool = False
    gamma_scales_positives: bool = True  # if squared error does
    gamma_takes_several_targets: bool = True
    hinge_takes_several_targets: bool = True
    hinge_intercept_is_fitted: bool = True
    pairs_take_any_gain: bool = True  # otherwise only rank:ndcg takes ndcg_exp_gain=false
    intercept_is_fitted: bool = True  # otherwise it is 0.5, but for absolute error
    refitted_leaves_are_shrunk: bool = True  # by the learning rate
    absolute_error_takes_several_targets: bool = True
    has_quantile: bool = True
    ranks_by_top_pairs: bool = True  # otherwise by random pairs, which the reference lacks

    @property
    def builds(self) -> list[Build]:
        """All of them, its own first."""
        return sorted(BUILDS, key=lambda build: build != self.build)


_3_5 = Release("3.5")
_3_4 = replace(
    _3_5,
    name="3.4",
    build=GCC_10,
    minimum_gain_is_relative=False,
    histogram_scores_are_float64=False,
    equal_weights_are_refused=False,
    light_siblings_are_skipped=False,
    one_hot_by_default=False,
    categories_sorted_by_ratio=False,
    poisson_hessian_is_blended=False,
    gamma_hessian_is_blended=False,
    tweedie_hessian_is_blended=False,
    huber_hessian_is_a_bound=False,
    class_hessian_is_the_residual=False,
    only_logistic_scales_positives=False,
    scaled_intercept_is_mean=False,
    logitraw_starts_at_log_odds=False,
    squared_log_starts_at_mean_log=False,
    quantile_intercept_is_a_label=False,
    hinge_starts_at_the_majority=False,
    relative_scores_start_at_zero=False,
    log_intercept_is_clipped=False,
    zero_rounds_fit_the_intercept=False,
    hinge_labels_are_binary=False,
    light_quantiles_have_a_scale=False,
    has_normal=False,
    has_squared_log1p=False,
)
_3_3 = replace(
    _3_4,
    name="3.3",
    light_nodes_weigh_nothing=True,
    score_squares_gradient=True,
    dart_rate_is_shared=True,
    quantiles_are_smooth=False,
)
_3_2 = replace(
    _3_3,
    name="3.2",
    cuts_by_rank_query=False,
    lowest_cut_is_infinite=False,
    columns_reseeded=False,
    dropout_needs_dart=True,
    has_expectile=False,
)
_3_1 = replace(
    _3_2,
    name="3.1",
    refits_forests=False,
    logistic_intercept_is_clipped=False,
    counts_take_several_targets=False,
    class_intercept_is_log=False,
)
_3_0 = replace(
    _3_1,
    name="3.0",
    intercept_per_output=False,
    class_labels_are_whole=False,
    gamma_intercept_is_checked=False,
)
_2_1 = replace(
    _3_0,
    name="2.1",
    intercept_is_mean=False,
    squared_log_scales_positives=True,
)
_2_0 = replace(
    _2_1,
    name="2.0",
    exact_refuses_categories=False,
    exact_refuses_node_samples=False,
    columns_seeded_late=False,
    gamma_scales_positives=False,
    gamma_takes_several_targets=False,
    hinge_takes_several_targets=False,
    hinge_intercept_is_fitted=False,
    pairs_take_any_gain=False,
)
_1_7 = replace(
    _2_0,
    name="1.7",
    hist_by_default=False,
    hist_prepares_columns=False,
    approx_rows_as_hist=False,
    intercept_is_fitted=False,
    refitted_leaves_are_shrunk=False,
    refits_forests=True,
    absolute_error_takes_several_targets=False,
    has_quantile=False,
    ranks_by_top_pairs=False,
)

RELEASES = {each.name: each for each in (_1_7, _2_0, _2_1, _3_0, _3_1, _3_2, _3_3, _3_4, _3_5)}
OLDEST, NEWEST = _1_7, _3_5


def find_release(version: str | None) -> Release:
    """The row for a version such as "3.2" or "3.2.0". A newer one is taken as the newest."""
    if version is None:
        return NEWEST
    number = _major_minor(version)
    if number > _major_minor(NEWEST.name):
        return NEWEST
    for release in RELEASES.values():
        if number == _major_minor(release.name):
            return release
    raise InvalidInput(f"xgboost {version} is not covered; the releases are {', '.join(RELEASES)}")


def is_newer(version: str) -> bool:
    """Whether a version lies beyond the table."""
    return _major_minor(version) > _major_minor(NEWEST.name)


def is_older(version: str) -> bool:
    """Whether a version lies before the table."""
    return _major_minor(version) < _major_minor(OLDEST.name)


def between(first: str | None, last: str | None) -> frozenset[str]:
    """The names of these two releases and of those between them. None leaves an end open."""
    names = list(RELEASES)
    start, stop = names.index(first or names[0]), names.index(last or names[-1]) + 1
    return frozenset(names[start:stop])


def _major_minor(version: str) -> tuple[int, int]:
    match = re.match(r"(\d+)\.(\d+)", version)
    if not match:
        raise InvalidInput(f"{version!r} is not a release number such as {NEWEST.name}")
    return int(match[1]), int(match[2])
