"""Cuts that are not those of xgboost's sketch."""

from collections.abc import Iterator

import numpy as np

from conformance.causes.aspects import Aspect
from conformance.causes.catalogue import Catalogue
from conformance.causes.scene import Scene
from conformance.variants import with_methods
from refimpl.arrays import Floats
from refimpl.methods import Methods
from refimpl.splitting import Method

cause = Catalogue()

_OTHER_BINNING = "the cuts come from another binning"


class _UnweightedSketch(Methods):
    def sketch_weights(self, hessians: Floats) -> Floats:
        return np.ones(len(self.data), np.float32)


class _SketchedOnce(Methods):
    def for_tree(self, hessians: Floats) -> Method:
        return self._method or super().for_tree(hessians)


@cause("the sketch takes all rows as equally heavy", None, Aspect.BINS)
def _unweighted_sketch(scene: Scene) -> Iterator[Scene]:
    method = scene.params.tree_method
    if method == "approx" or (method == "hist" and scene.data.weights is not None):
        yield scene.varied(with_methods(_UnweightedSketch))


@cause("approx keeps the cuts of its first tree", "cuts.approx", Aspect.BINS)
def _sketched_once(scene: Scene) -> Iterator[Scene]:
    if scene.params.tree_method == "approx" and scene.job.rounds > 1:
        yield scene.varied(with_methods(_SketchedOnce))


class _ByHessians(Methods):
    def sketch_weights(self, hessians: Floats) -> Floats:
        return hessians


class _PlainQuantiles(Methods):
    def column_cuts(self, values: Floats, weights: Floats) -> Floats:
        cuts, present = super().column_cuts(values, weights), values[~np.isnan(values)]
        shares = np.arange(1, self.params.max_bin) / self.params.max_bin
        inner = (
            np.unique(np.quantile(present, shares, method="higher")) if len(present) else present
        )
        return np.concatenate([cuts[:1], inner[inner > np.min(present, initial=np.inf)], cuts[-1:]])


@cause(_OTHER_BINNING, None, Aspect.CUTS | Aspect.SPLITS)
def _known_binning(scene: Scene) -> Iterator[Scene]:
    if scene.params.tree_method != "exact" and scene.params.max_bin <= len(scene.data):
        yield scene.varied(with_methods(_ByHessians)).remarking("it fits a sketch of the hessians")
        yield scene.varied(with_methods(_PlainQuantiles)).remarking("it fits plain quantiles")


@cause(_OTHER_BINNING, None, Aspect.CUTS, broad=True)
def _own_cuts(scene: Scene) -> Iterator[Scene]:
    """The judge has gone on with the model's own cuts: its splits must be right on those."""
    if not scene.about(Aspect.CHOICE):
        yield scene.waiving_all(Aspect.CUTS)
