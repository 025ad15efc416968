"""Files from a release beyond the table. Whatever is new in one could bear on its predictions."""

from collections.abc import Mapping
from typing import Any

from refimpl.errors import InvalidInput

# The fields that the covered releases save, by the name of the section that holds them.
_FIELDS = {
    "the file": "learner version",
    "learner": "attributes feature_names feature_types gradient_booster learner_model_param "
    "objective",
    "learner_model_param": "base_score boost_from_average num_class num_feature num_target",
    "gradient_booster": "gbtree model name weight_drop",
    "gbtree": "model name",
    "model": "boosted_rounds cats gbtree_model_param iteration_indptr tree_info trees weight_drop "
    "weights",
    "gbtree_model_param": "num_parallel_tree num_trees",
    "trees": "base_weights categories categories_nodes categories_segments categories_sizes "
    "default_left id leaf_weights left_children loss_changes parents right_children "
    "split_conditions split_indices split_type sum_hessian tree_param",
    "tree_param": "num_deleted num_feature num_nodes size_leaf_vector",
    "cats": "enc feature_segments sorted_idx",
    "enc": "offsets type utf8_bytes values",
    "objective": "aft_loss_param expectile_loss_param lambdarank_param name "
    "poisson_regression_param pseudo_huber_param quantile_loss_param reg_loss_param "
    "softmax_multiclass_param tweedie_regression_param ti+ tj-",
    "aft_loss_param": "aft_loss_distribution aft_loss_distribution_scale",
    "expectile_loss_param": "expectile_alpha",
    "lambdarank_param": "lambdarank_bias_norm lambdarank_normalization "
    "lambdarank_num_pair_per_sample lambdarank_pair_method lambdarank_score_normalization "
    "lambdarank_unbiased ndcg_exp_gain",
    "poisson_regression_param": "max_delta_step",
    "pseudo_huber_param": "huber_slope",
    "quantile_loss_param": "quantile_alpha",
    "reg_loss_param": "scale_pos_weight",
    "softmax_multiclass_param": "num_class",
    "tweedie_regression_param": "tweedie_variance_power",
}
_FEATURE_TYPES = {"c", "float", "i", "int", "q"}


class NewerReleaseWarning(UserWarning):
    """A file was read by the rules of an older release than the one that saved it."""


def refuse_novelties(document: Mapping[str, Any]) -> None:
    """The reader refuses other unknown values by itself: an objective, a booster, a split_type."""
    _check_fields(document, "the file")
    if unknown := set(document["learner"].get("feature_types", ())) - _FEATURE_TYPES:
        raise InvalidInput(f"the feature type {min(unknown)!r:.40} is unknown")


def _check_fields(section: Any, name: str) -> None:
    for part in section if isinstance(section, list) else [section]:
        for field, value in part.items():
            if field not in _FIELDS[name].split():
                raise InvalidInput(f"the field {field!r:.40} in {name} is unknown")
            if field in _FIELDS:
                _check_fields(value, field)
