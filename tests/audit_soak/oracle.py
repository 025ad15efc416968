"""Whether two saved models predict alike. Every prediction is official xgboost's."""

import faulthandler
import os
import pickle
import signal

import numpy as np
import xgboost

from tests.audit_soak.models import load
from tests.audit_soak.saved import neighbours, splits, trees

# A change is beyond rounding if it exceeds this share of the model's largest margin. That is 84 to
# 168 float32 steps of that margin. A right trainer may be off by a step or two for each tree, in
# the leaf and in the running sum, and the models that are compared have at most 18 trees an output.
ROUNDING = 1e-5


class Unusable(Exception):
    """xgboost refuses the file, crashes on it or hangs."""


def isolated(function, *arguments, seconds=1):
    """Call it in a forked process, since an edited file can corrupt xgboost's memory."""
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            faulthandler.disable()
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
            signal.setitimer(signal.ITIMER_PROF, seconds)  # of CPU time, so load does not matter
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(20 * seconds)  # a deadlock takes none
            try:
                result = function(*arguments)
            except Exception as error:
                result = error
            with os.fdopen(writer, "wb") as pipe:
                pickle.dump(result, pipe)
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        reply = pipe.read()
    os.waitpid(child, 0)
    result = pickle.loads(reply) if reply else Unusable("xgboost crashed or hung")
    if isinstance(result, Exception):
        raise result
    return result


class Oracle:
    """Compares other files with one that xgboost wrote, given the data that it was trained on."""

    def __init__(self, file, data):
        self.file, self.booster = file, load(file)
        self.rows, self.data = data.rows, data.with_only(data.rows)
        self.matrix = self.data.matrix()  # with no base margins, so that the intercept counts
        self.margins = margins_by_round(self.booster, self.matrix)
        self.predictions = self.booster.predict(self.matrix)
        self.leaves = self.booster.predict(self.matrix, pred_leaf=True).reshape(len(data), -1)
        self.tolerance = ROUNDING * largest(self.margins)

    def differs(self, file):
        """On the training rows after any round, or on probe rows. May raise Unusable."""
        try:
            other = load(file)
            return self._differs_on_the_data(other) or self._differs_on_probes(other, file)
        except ValueError as error:  # XGBoostError is one
            raise Unusable(str(error)) from None

    def _differs_on_the_data(self, other):
        matrix, names, own = self.matrix, other.feature_names or [], self.matrix.feature_names or []
        if names != own and sorted(names) == sorted(own):  # columns go by name
            matrix = xgboost.DMatrix(self.data.table[names], enable_categorical=True, nthread=1)
        margins, predictions = margins_by_round(other, matrix), other.predict(matrix)
        stages = [(self.margins[-1], margins[-1]), *zip(self.margins, margins, strict=False)]
        if any(apart(ours, theirs, self.tolerance) for ours, theirs in stages):
            return True
        # A link can magnify rounding, so predictions count only where it has none to magnify.
        return np.array_equal(self.margins[-1], margins[-1]) and apart(
            self.predictions, predictions, ROUNDING * largest(self.predictions)
        )

    def _differs_on_probes(self, other, file):
        for rows in self._probes(file):
            matrix = xgboost.DMatrix(rows, nthread=1)
            ours, theirs = (
                each.predict(matrix, output_margin=True, validate_features=False)
                for each in (self.booster, other)
            )
            if apart(ours, theirs, self.tolerance):
                return True
        return False

    def _probes(self, file):
        """Batches of rows that reach what has changed, made from one row of each leaf."""
        for index, (ours, theirs) in enumerate(zip(trees(self.file), trees(file), strict=False)):
            if ours == theirs:
                continue
            starts = self.rows[np.unique(self.leaves[:, index], return_index=True)[1]]
            if any(ours[side] != theirs[side] for side in ("left_children", "right_children")):
                yield from starts[:, None]  # xgboost follows links otherwise for a lone row
            settings = {
                (split.feature, value)
                for _, split in splits(ours).items() ^ splits(theirs).items()
                if 0 <= split.feature < self.rows.shape[1]
                for value in self._telling_values(split)
            }
            if settings:
                rows = np.tile(starts, (len(settings), 1, 1))
                for copy, (feature, value) in zip(rows, settings, strict=True):
                    copy[:, feature] = value
                yield np.concatenate(rows)

    def _telling_values(self, split):
        codes = range(self.data.category_counts[split.feature] + 1)  # the last one is new
        if split.categories is None:
            around = np.nan_to_num(np.float32([split.threshold, *neighbours(split.threshold)]))
            return [np.nan, *codes, *around.tolist()]
        return [np.nan, *codes, *split.categories]


def margins_by_round(booster, matrix):
    """The last one is the whole model's, as it predicts by default."""
    ends = [*range(1, booster.num_boosted_rounds()), 0]
    return [booster.predict(matrix, output_margin=True, iteration_range=(0, end)) for end in ends]


def largest(values):
    return np.abs(np.nan_to_num(values, posinf=0, neginf=0)).max()


def apart(ours, theirs, tolerance):
    return ours.shape != theirs.shape or not np.allclose(ours, theirs, 0, tolerance, equal_nan=True)
