"""Faults in categorical splits."""

from dataclasses import replace

import numpy as np

from conformance.variants import (
    with_data,
    with_grower,
    with_method,
    with_scorer,
)
from refimpl.growing import Grower
from refimpl.scoring import Scorer
from refimpl.splitting import Method
from tests.faults.fault import Fault, changed_nodes, changed_params
from tests.faults.tree_features import ignoring, one_more, setting

ALWAYS_ONE_HOT = "categories are always tried one at a time"
OTHER_RELEASE = "it follows another release of xgboost"


def counting_present_codes(request):
    codes = {row[feature] for row in request["rows"] for feature in request.get("categorical", ())}
    few = len(codes - {None}) < request["params"]["max_cat_to_onehot"]
    return changed_params(lambda _: {"max_cat_to_onehot": 1000} if few else {})(request)


def sorting_codes_with(**changes):
    class Sorting(Method):
        def candidates(self, members, features, pairs, scorer):
            scorer = replace(scorer, params=replace(scorer.params, **changes))
            return super().candidates(members, features, pairs, scorer)

    return with_method(Sorting)


class SortsAsLeaves(Scorer):
    def for_categories(self):
        return self


class MissingCodesStayLeft(Grower):
    def gains(self, site):
        for candidates, gains in super().gains(site):
            splits = map(candidates.split, range(len(gains)))
            barred = [each.categories is not None and not each.missing_left for each in splits]
            yield candidates, np.where(barred, -np.inf, gains)


def listing(change):
    """`change` takes the listed codes and those that occur, and gives the codes to report."""

    def edit(node, request):
        if "categories" in node:
            present = {row[node["feature"]] for row in request["rows"]} - {None}
            node["categories"] = sorted(map(int, change(set(node["categories"]), present)))

    return changed_nodes(edit)


def mirrored(node, _):
    if "categories" in node:
        node["left"], node["right"] = node["right"], node["left"]
        node["missing"] = "left" if node["missing"] == "right" else "right"


FAULTS = [
    Fault(
        "codes-as-numbers",
        "category.partition",
        "category codes are split as numbers",
        with_data(categorical=frozenset()),
    ),
    setting(
        "never-one-hot",
        "category.one-hot",
        "categories are never tried one at a time",
        max_cat_to_onehot=1,
    ),
    one_more("max_cat_to_onehot", "category.partition"),
    Fault(
        "absent-codes-not-counted",
        "category.partition",
        ALWAYS_ONE_HOT,
        request=counting_present_codes,
    ),
    Fault("missing-codes-stay-left", "category.one-hot", None, with_grower(MissingCodesStayLeft)),
    setting("always-one-hot", "category.partition", ALWAYS_ONE_HOT, max_cat_to_onehot=1000),
    ignoring("max_cat_threshold", "category.partition", 64),
    Fault(
        "codes-sorted-as-leaves", "category.partition", OTHER_RELEASE, with_scorer(SortsAsLeaves)
    ),
    Fault(
        "codes-sorted-without-lambda",
        "category.partition",
        OTHER_RELEASE,
        sorting_codes_with(reg_lambda=0.0),
        release="3.4",
    ),
    Fault(
        "codes-sorted-unclipped",
        "category.partition",
        OTHER_RELEASE,
        sorting_codes_with(max_delta_step=0.0),
        release="3.4",
    ),
    Fault(
        "listed-codes-go-left",
        "category.side",
        "the listed categories are meant to go left",
        reply=changed_nodes(mirrored),
    ),
    Fault(
        "absent-codes-not-listed",
        "category.side",
        None,
        reply=listing(lambda listed, present: present & listed),
    ),
    Fault(
        "codes-listed-in-one-word",
        "category.side",
        None,
        reply=listing(lambda listed, _: {code % 32 for code in listed}),
    ),
]
