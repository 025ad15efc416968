"""Where a saved model keeps the settings of its objective."""


def saved_settings(objective: str) -> dict[str, tuple[str, ...]]:
    """The section for this objective, if any, and the parameters in it.

    3.5 ignores those of Poisson, squared error and gamma. Earlier releases cannot load Poisson
    without its own, so it is always written.
    """
    match objective.split(":"):
        case ["multi", _]:
            return {"softmax_multiclass_param": ("num_class",)}
        case ["rank", _]:
            return {"lambdarank_param": ("lambdarank_num_pair_per_sample", "ndcg_exp_gain")}
        case [_, "poisson"]:
            return {"poisson_regression_param": ("max_delta_step",)}
        case [_, "tweedie"]:
            return {"tweedie_regression_param": ("tweedie_variance_power",)}
        case [_, "pseudohubererror"]:
            return {"pseudo_huber_param": ("huber_slope",)}
        case [_, "quantileerror"]:
            return {"quantile_loss_param": ("quantile_alpha",)}
        case [_, "expectileerror"]:
            return {"expectile_loss_param": ("expectile_alpha",)}
        case [_, "aft"]:
            return {"aft_loss_param": ("aft_loss_distribution", "aft_loss_distribution_scale")}
        case [_, "hinge" | "cox" | "absoluteerror" | "normal" | "squaredlog1perror"]:
            return {}
    return {"reg_loss_param": ("scale_pos_weight",)}
