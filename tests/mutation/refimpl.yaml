# Mutants of refimpl that no case can kill, by file and reason. An entry names a mutant, or a class,
# a function or `everything` for those of its mutants that the cases leave alive.
# equivalent: every model stays right. These are not run.
# outside check: only something changes that `check` never asks for. The tests must kill these.
equivalent:
  refimpl/arrays.py:
    any number above every float32 will do:
    - 'sorting_order: 200 => 201 in 2 ** 200'
    every job is worked in float64, which is right too:
    - 'module: np.finfo(np.float32).max => np.finfo(np.float32).min in float(np.finfo(np.float32).max)'
  refimpl/categories.py:
    reshape reads any negative size as "the rest":
    - '_one_hot: 1 => 2 in -1'
  refimpl/constraints.py:
    only adds zeros that no feature indexes:
    - 'Constraints.__init__: feature_count - len(given) => feature_count + len(given)'
    only speed:
    - 'Constraints.child_bounds: return (bounds, bounds) => pass'
    a group equal to the path adds nothing to it:
    - 'Constraints.allowed: used <= group => used < group'
  refimpl/cuts.py:
    no row of the column has weight, so no split uses its bounds:
    - 'streamed_cuts: present.any => present.all in present.any()'
    - 'sorted_cuts: False => True in _no_cuts(False, release)'
    - '_no_cuts: return np.array([-np.inf, PAD], dtype=np.float32) => pass'
    - '_no_cuts: -np.inf => np.inf'
    - '_no_cuts: -PAD => PAD'
    - '_no_cuts: 3 * PAD => 3 / PAD'
    - '_no_cuts: 3 => 4 in 3 * PAD'
    'only speed: the sketch keeps every value that fits':
    - 'streamed_cuts: len(distinct) <= max_bin => len(distinct) < max_bin'
    - 'streamed_cuts: return _enclose(distinct[1:], distinct, release) => pass'
    'only speed: with equal weights the order of ties is of no account':
    - '_summarise_chunk: return sketch.summarise(np.sort(values), weights) => pass'
    a column of one row is never sketched:
    - 'summary_capacity: 1 => 2 in max(1, min(max_bin, int(count)))'
    a repeated cut makes an empty bin, which changes no candidate:
    - 'streamed_cuts: distinct = distinct[sketch.run_starts(distinct)] => pass'
    'only speed: the slower sort is taken more often':
    - 'order_of_ties_matters: weights.sum(dtype=np.float64) <= 2 ** 24 => weights.sum(dtype=np.float64) < 2 ** 24'
    - 'order_of_ties_matters: 2 ** 24 => 2 * 24'
    - 'order_of_ties_matters: return False => pass'
    - 'order_of_ties_matters: False => True in return False'
    - 'order_of_ties_matters: (ascending[2:] == ascending[:-2]) & (changes[1:] | change... => (ascending[2:] == ascending[:-2]) | (changes[1:] | change...'
  refimpl/data.py:
    a later check refuses the same jobs:
    - 'Dataset.check: _check_length(self.base_margin, len(self), ''base_margin'') => pass'
    - 'Dataset.check: _check_length(self.weights, len(self), ''weights'') => pass'
    - 'Dataset.check: _check_length(self.weights, len(self.groups), ''weights'', ... => pass'
  refimpl/ensemble.py:
    every caller names its arguments:
    - 'Ensemble: True => False in kw_only=True'
  refimpl/errors.py:
    only the first match is used:
    - 'suggestion: 1 => 2 in n=1'
  refimpl/expansion.py:
    any limit of 2³¹ splits or more is none:
    - 'expand: 2 => 3 in 2 ** 31'
    - 'expand: 31 => 32 in 2 ** 31'
  refimpl/formats/decode.py:
    'only speed: a step of one float64 moves no other number to another float32':
    - 'read_floats: float32(np.nextafter(wide, -np.inf)) < float32(np.nextaft... => float32(np.nextafter(wide, -np.inf)) <= float32(np.nextaf...'
  refimpl/formats/trees.py:
    reshape reads any negative size as "the rest":
    - '_leaves: 1 => 2 in -1'
    - '_leaves: 1 => 2 in -1 (2)'
  refimpl/histogram.py:
    only adds a code without rows to a column that has one code:
    - 'Histogram.__init__: 0 => 1 in initial=0'
  refimpl/model.py:
    every caller names its arguments:
    - 'Model: True => False in kw_only=True'
  refimpl/objectives/aft.py:
    any huge number stands for an open end:
    - 'module: 1e+100 => 1e+100 in FAR = 1e+100'
    'differs only within rounding: the mirror only keeps digits in the tails':
    - 'normal: low + high < 0 => low + high <= 0'
    - 'normal: low + high < 0 => low + high >= 0'
    - 'normal: low + high => low - high'
    - 'normal: 0 => 1 in low + high < 0'
    - 'normal: -1 => 1'
    'differs only within rounding: beyond z = 8 the usual formula, which is allowed, has no digits left':
    - '_normal_tail: 20 => 21 in range(20, 0, -1)'
    - '_normal_tail: 0 => 1 in range(20, 0, -1)'
    - '_normal_tail: -1 => 1'
    - '_normal_tail: 1 => 2 in -1'
    - '_normal_tail: excess = term / (z + excess) => pass'
    - '_normal_tail: term / (z + excess) => term * (z + excess)'
    - '_normal_tail: z + excess => z - excess'
    - '_normal_tail: z < 8 => z <= 8'
    - '_normal_tail: 8 => 9 in z < 8'
    - '_normal_tail: z + excess => z - excess (2)'
    - '_normal_tail: z < 8 => z <= 8 (3)'
    - '_normal_tail: 8 => 9 in z < 8 (3)'
    the second column is never read:
    - 'AcceleratedFailureTime.curve: 1 => 2 in :1'
    'differs only within rounding: both formulas hold from z = 8 to 9':
    - '_normal_tail: z < 8 => z <= 8 (2)'
    - '_normal_tail: 8 => 9 in z < 8 (2)'
  refimpl/objectives/base.py:
    a later check refuses the same jobs:
    - 'Objective.check: raise InvalidInput(f''base_margin needs {outputs} for each... => pass'
    only speed:
    - 'Pointwise.weigh: return values => pass'
    'differs only within rounding: a sum or difference of exactly 1e-6':
    - 'MeanFitting.intercept: abs(self.positive_weight - 1) <= EPSILON => abs(self.positive_weight - 1) < EPSILON'
    'only speed: refit_leaf keeps every leaf':
    - 'Objective.refits_leaves: False => True in return False'
  refimpl/objectives/basic.py:
    the range of the labels refuses an infinite one too:
    - 'Logistic.check_labels: super().check_labels(data) => pass'
  refimpl/objectives/classification.py:
    without classes every label is refused:
    - 'Softprob.check_params: raise InvalidInput(f''{self.name} needs num_class'', ''num_c... => pass'
    the range of the labels refuses an infinite one too:
    - 'Softprob.check_labels: super().check_labels(data) => pass'
    both equal the label only if it is whole:
    - 'Softprob.check_labels: np.floor => np.ceil in np.floor(data.labels)'
    'differs only within rounding: a sum or difference of exactly 1e-6':
    - 'Softprob.check_weights: float64(data.row_weights).sum() < EPSILON => float64(data.row_weights).sum() <= EPSILON'
    differs only within rounding of the loss:
    - 'Softprob.loss: margins = float64(margins) => pass'
  refimpl/objectives/cox.py:
    it divides only zeros:
    - 'Cox.gradients: 1 => 2 in np.where(events > 0, self.risk_sums(hazards, times), 1)'
  refimpl/objectives/maths.py:
    'differs only within rounding: a probability below 3e-39, as float64 gives':
    - 'sigmoid: 88.7 => 177.4 in np.minimum(-margins, 88.7)'
  refimpl/objectives/quantiles.py:
    'differs only within rounding: a sum or difference of exactly 1e-6':
    - 'Kinked.has_scale: weight >= EPSILON => weight > EPSILON'
    - 'Quantile.has_scale: weight >= EPSILON => weight > EPSILON'
    - 'AbsoluteError.intercept: weight < EPSILON => weight <= EPSILON'
    it adds 0:
    - 'AbsoluteError.intercept: mean + np.zeros_like(data.labels) => mean - np.zeros_like(data.labels)'
    every hessian is 0 there, so every weight is:
    - 'Quantile.smoothed: 0 => 1 in np.where(scale > 0, gradients, 0)'
    the other factor is 0:
    - 'Quantile.losses: margins >= labels => margins > labels'
  refimpl/objectives/ranking.py:
    it scales gradients that are all 0:
    - 'damping: 1 => 2 in np.where(pull > 0, log1p(pull) / pull / math.log(2), 1)'
    the labels of a pair are never equal:
    - 'Pairwise.pairs: top < places => top <= places'
    - 'Pairwise.pairs: labels[upper] > labels[lower] => labels[upper] >= labels[lower]'
    - 'MeanAveragePrecision.importance: labels[upper] < labels[lower] => labels[upper] <= labels[lower]'
    the factor cancels against the ideal gain:
    - 'Ndcg.importance: 1 => 2 in 1 / np.log2(np.arange(len(labels)) + 2)'
    a group without gain has no pair of unequal gain:
    - 'Ndcg.importance: 0 => 1 in 1 / float(best) if best else 0'
    'differs only within rounding: a sum or difference of exactly 1e-6':
    - 'Ndcg.check_labels: data.labels - whole > EPSILON => data.labels - whole >= EPSILON'
    - 'MeanAveragePrecision.check_labels: distance >= EPSILON => distance > EPSILON'
  refimpl/random_stream.py:
    differs only within rounding of a float64 draw:
    - 'Stream.uniforms: 1 => 2 in np.nextafter(1, 0)'
    - 'Stream.uniforms: 0 => 1 in np.nextafter(1, 0)'
    - '_states: 1 => 2 in 2 ** 63 - 1'
    - '_states: 1 => 2 in np.uint64(1)'
  refimpl/releases.py:
    the loop below finds the newest release too:
    - 'find_release: number > _major_minor(NEWEST.name) => number >= _major_minor(NEWEST.name)'
  refimpl/sampling.py:
    differs only within rounding of a float64 draw:
    - 'Sampler.dropped_trees: stream.uniforms(1)[0] < params.skip_drop => stream.uniforms(1)[0] <= params.skip_drop'
    - 'Sampler.dropped_trees: stream.uniforms(count) < chances => stream.uniforms(count) <= chances'
    - 'Sampler._draw_rows: draws < self._params.subsample => draws <= self._params.subsample'
  refimpl/scoring.py:
    no admissible split has a side or a parent without hessian:
    - 'Scorer.score: sum_hessians <= 0 => sum_hessians < 0'
    - 'Scorer.score: 0 => 1 in _set(score, sum_hessians <= 0, 0)'
  refimpl/sketch.py:
    only speed:
    - 'merge_runs: return (values, weights) => pass'
    - '_rising: ranks[1:] < ranks[:-1] => ranks[1:] <= ranks[:-1]'
    - '_rising: -1 => 1'
    'differs only within rounding: it puts rounded ranks back in order':
    - 'merge: below = _rising(below) => pass'
    - 'merge: below + weights => below - weights'
    - '_rising: (ranks[1:] < ranks[:-1]).any => (ranks[1:] < ranks[:-1]).all in (ranks[1:] < ranks[:-1]).any()'
    - '_rising: ranks[1:] < ranks[:-1] => ranks[1:] >= ranks[:-1]'
    only the order of the levels counts:
    - 'push: 0 => 1 in level = 0'
    - 'push: 1 => 2 in level += 1'
  refimpl/splitting.py:
    'only speed: how many features are scanned at a time':
    - 'Method.candidates: 1 => 2 in 1 + BLOCK // (1 + len(members))'
    - 'Method.candidates: BLOCK // (1 + len(members)) => BLOCK * (1 + len(members))'
    - 'Method.candidates: 1 => 2 in 1 + len(members)'
    - 'module: 2 ** 14 => 2 * 14'
    - 'module: 2 => 3 in 2 ** 14'
    - 'module: 14 => 15 in 2 ** 14'
    reshape reads any negative size as "the rest":
    - 'Method.scan: 1 => 2 in -1'
    the downward scan never stops at its first boundary:
    - 'Method.scan.split: step < lower.shape[1] => step <= lower.shape[1]'
  refimpl/trainer.py:
    more jobs are worked in float64, which is right too:
    - 'with_room_for: 0 => 1 in np.where(hessians > 0, gradients / hessians, 0)'
    - 'with_room_for: 2 => 3 in 2 * (gradients @ steps)'
outside check:
  refimpl/cuts.py:
    the order of libstdc++'s sort, which a case would also demand of xgboost's own builds for macOS and Windows:
    - order_of_ties_matters
    - '_summarise_chunk: order = introsort_order(values) => pass'
    - '_summarise_chunk: weights == weights[0] => weights != weights[0]'
  refimpl/data.py:
    malformed arrays and indices, which no case can spell:
    - 'Dataset.check: self.rows.ndim != 2 or self.rows.size == 0 => self.rows.ndim != 2 and self.rows.size == 0'
    - 'Dataset.check: 0 <= feature < self.feature_count => 0 <= feature <= self.feature_count'
    - 'Dataset.check: raise InvalidInput(''rows must be a table of at least one ... => pass'
    - 'Dataset.check: raise InvalidInput(''weights must be a flat list of number... => pass'
    - 'Dataset.check: raise InvalidInput(f''there is no feature {feature}'', ''cat... => pass'
    - _numbers
    official xgboost takes an infinite base margin, so no case can demand a refusal:
    - 'Dataset.check: refuse(~np.isfinite(self.base_margin), ''base_margin'', ''a ... => pass'
    group sizes that xgboost takes or no case can spell:
    - '_sizes: sizes < 2 ** 32 => sizes <= 2 ** 32'
    - '_sizes: 2 => 3 in 2 ** 32'
    - '_sizes: 32 => 33 in 2 ** 32'
    - '_sizes: np.floor => np.ceil in np.floor(sizes)'
    - '_sizes: (sizes >= 1) & (sizes < 2 ** 32) & (sizes == np.floor(siz... => (sizes >= 1) & (sizes < 2 ** 32) | (sizes == np.floor(siz...'
    - '_sizes: (sizes >= 1) & (sizes < 2 ** 32) => (sizes >= 1) | (sizes < 2 ** 32)'
    - '_sizes: refuse(~usable, ''groups'', ''group sizes must be positive w... => pass'
  refimpl/errors.py:
    the text of a message:
    - everything
  refimpl/formats/category_names.py:
    names that scoring by codes does not read:
    - everything
  refimpl/formats/fields.py:
    broken files:
    - everything
  refimpl/formats/settings.py:
    fields that scoring does not read:
    - everything
  refimpl/formats/ubjson.py:
    a runtime is given the JSON form of a file:
    - everything
  refimpl/formats/decode.py:
    limits, broken files, and decimals that a runtime may read through a float64:
    - everything
  refimpl/formats/read.py:
    limits, broken files, files from before 1.7, and fields that scoring does not read:
    - everything
  refimpl/formats/trees.py:
    limits, broken files, files from before 1.7, and fields that scoring does not read:
    - everything
  refimpl/formats/write.py:
    the bytes of a saved model, which check only reads:
    - everything
  refimpl/growing.py:
    the working that explain shows:
    - 'Grower.plant: 0 => 1 in sums[0]'
    - 'Grower.prune: node.pruned = replace(node) => pass'
  refimpl/introsort.py:
    the order of libstdc++'s sort, which a case would also demand of xgboost's own builds for macOS and Windows:
    - everything
  refimpl/model.py:
    saving, predict's other arguments, and bad input:
    - Model.save
    - Model._leaf_ids
    - Model._base_margin
    - Model._table
    - Model._within
    - Model.round_bounds
    - 'Model: False => True in vector_leaves: bool = False'
  refimpl/objectives/__init__.py:
    a job with an undeclared objective is never sent:
    - 'find_objective: raise InvalidInput(f''xgboost {release.name} has no object... => pass'
  refimpl/objectives/aft.py:
    jobs without meaning, which are unsupported and so cannot be cases:
    - AcceleratedFailureTime.check_params
    - AcceleratedFailureTime.check_labels
  refimpl/objectives/base.py:
    malformed arrays and indices, which no case can spell:
    - 'Objective.check_labels: data.labels.ndim != 2 or data.labels.size == 0 => data.labels.ndim != 2 and data.labels.size == 0'
    - 'Objective.check_labels: raise InvalidInput(''labels must be a list or a table of n... => pass'
  refimpl/objectives/ranking.py:
    jobs without meaning, which are unsupported and so cannot be cases:
    - 'Pairwise.check_weights: self.params.base_score is None => self.params.base_score is not None'
    - 'Pairwise.check_weights: raise Unsupported(f''{self.name} has no gradients when eve... => pass'
  refimpl/objectives/regression.py:
    jobs without meaning, which are unsupported and so cannot be cases:
    - 'LogLink.check_base_score: (base_score < 0).any => (base_score < 0).all in (base_score < 0).any()'
    - 'Gamma.check_base_score: super().check_base_score(base_score) => pass'
    - 'LogLink.check_base_score: raise Unsupported(f''a negative base_score gives {self.nam... => pass'
  refimpl/params.py:
    spellings and settings that no request carries:
    - 'module: False => True in {''device'': ''cpu'', ''multi_strategy'': ''one_output_per_tree''...'
    - 'module: True => False in {''device'': ''cpu'', ''multi_strategy'': ''one_output_per_tree''...'
    - 'module: True => False in {''device'': ''cpu'', ''multi_strategy'': ''one_output_per_tree''... (2)'
    - 'module: False => True in {''device'': ''cpu'', ''multi_strategy'': ''one_output_per_tree''... (2)'
    - '_flag: False => True in {''0'': False, ''false'': False, ''1'': True, ''true'': True}'
    - '_flag: True => False in {''0'': False, ''false'': False, ''1'': True, ''true'': True}'
    - '_several.read: value or ''()'' => value and ''()'''
    - 'Params: 1 => 2 in _param(1, _whole(-1))'
    - 'Params: -1 => 1 (2)'
    - 'Params: 1 => 2 in -1 (2)'
    - '_several.read: raise TypeError => pass'
    - 'Params.parse: raise InvalidInput(f''{key} sets {name} a second time'', key) => pass'
    - 'Params.parse: value != ONLY_DEFAULT[name] => value == ONLY_DEFAULT[name]'
    - 'Params.parse: raise Unsupported(f''the reference does not implement {key... => pass'
    - 'Params.__post_init__: raise Unsupported(''the reference does not train booster=g... => pass'
    - '_read: raise InvalidInput(f''unknown parameter {key!r}{hint}'', key) => pass'
    official xgboost takes such a job, so no case can demand a refusal:
    - 'Params: 1 => 2 in -1'
    - 'Params: 1 => 2 in _whole(-1, 1)'
    a seed of 2⁶³ − 1, which JSON in a float64 cannot carry:
    - 'Params: 1 => 2 in 2 ** 63 - 1'
  refimpl/random_stream.py:
    the draws of other builds, which tests/builds pins, and words that come once in 2³¹:
    - Stream.below
    - Stream._remainder
    - '_states: 1 => 2 in seed or 1'
  refimpl/releases.py:
    only widens the excuse for a defect, which the reference does not need:
    - 'Release: False => True in score_squares_gradient: bool = False'
    - 'module: True => False in score_squares_gradient=True'
    a job with an undeclared objective is never sent:
    - 'Release: True => False in has_expectile: bool = True'
    - 'module: False => True in has_expectile=False'
    reads the name of a release, not its behaviour:
    - find_release
    - _major_minor
  refimpl/trainer.py:
    train's default:
    - 'train: 10 => 11 in def train(params: Mapping[str, Any], rows: ArrayLike, lab...'
