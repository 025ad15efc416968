# Mutants of refimpl that are not run, by file and reason.
# equivalent: no result changes. outside check: only something that `check` never asks for does.
equivalent:
  refimpl/boost.py:
    'only speed: margins are summed afresh in the same order':
    - 'Trainer.fit: 1 => 2 in model.tree_weights != 1'
    reshape reads any negative size as "the rest":
    - 'Trainer.margins: 1 => 2 in -1'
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
    'only speed: the sketch keeps every value that fits':
    - 'streamed_cuts: len(distinct) <= max_bin => len(distinct) < max_bin'
    - 'streamed_cuts: return _enclose(distinct[1:], distinct, release) => pass'
    'differs only within rounding: the order in which one value''s weights are added':
    - '_summarise_chunk: weights == weights[0] => weights != weights[0]'
    - '_order_of_ties_matters: weights.sum(dtype=np.float64) <= 2 ** 24 and (weights == ... => weights.sum(dtype=np.float64) <= 2 ** 24 or (weights == n...'
    - '_order_of_ties_matters: weights.sum(dtype=np.float64) <= 2 ** 24 => weights.sum(dtype=np.float64) < 2 ** 24'
    - '_order_of_ties_matters: weights.sum(dtype=np.float64) <= 2 ** 24 => weights.sum(dtype=np.float64) > 2 ** 24'
    - '_order_of_ties_matters: 2 ** 24 => 2 * 24'
    - '_order_of_ties_matters: 2 => 3 in 2 ** 24'
    - '_order_of_ties_matters: 24 => 25 in 2 ** 24'
    - '_order_of_ties_matters: (weights == np.rint(weights)).all => (weights == np.rint(weights)).any in (weights == np.rint(weights)).all()'
    - '_order_of_ties_matters: weights == np.rint(weights) => weights != np.rint(weights)'
    - '_order_of_ties_matters: return False => pass'
    - '_order_of_ties_matters: False => True in return False'
    'only speed: with equal weights the order of ties is of no account':
    - '_summarise_chunk: return sketch.summarise(np.sort(values), weights) => pass'
    a column of one row is never sketched:
    - '_capacity: 1 => 2 in max(1, min(max_bin, int(count)))'
  refimpl/data.py:
    a later check refuses the same jobs:
    - 'Dataset.check: _check_length(self.base_margin, len(self), ''base_margin'') => pass'
    - 'Dataset.check: _check_length(self.weights, len(self), ''weights'') => pass'
    - 'Dataset.check: _check_length(self.weights, len(self.groups), ''weights'', ... => pass'
  refimpl/expansion.py:
    any limit of 2³¹ splits or more is none:
    - 'expand: 2 => 3 in 2 ** 31'
    - 'expand: 31 => 32 in 2 ** 31'
  refimpl/formats/trees.py:
    reshape reads any negative size as "the rest":
    - '_leaves: 1 => 2 in -1'
    - '_leaves: 1 => 2 in -1 (2)'
  refimpl/growing.py:
    'differs only within rounding: a gain of exactly float32(1e-6)':
    - 'Grower.search: site.gain > MINIMUM_GAIN => site.gain >= MINIMUM_GAIN'
  refimpl/histogram.py:
    only adds a code without rows to a column that has one code:
    - 'Histogram.__init__: 0 => 1 in initial=0'
    the run is used up, so the loop after it is empty:
    - 'Histogram.candidates: continue => pass'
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
  refimpl/objectives/base.py:
    a later check refuses the same jobs:
    - 'Objective.check: raise InvalidInput(f''base_margin needs {outputs} for each... => pass'
    only speed:
    - 'Pointwise.weigh: return values => pass'
    'differs only within rounding: a sum or difference of exactly 1e-6':
    - 'MeanFitting.intercept: abs(self.positive_weight - 1) <= EPSILON => abs(self.positive_weight - 1) < EPSILON'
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
  refimpl/objectives/cox.py:
    it divides only zeros:
    - 'Cox.gradients: 1 => 2 in np.where(events > 0, remaining(hazards)[np.searchsorted(t...'
  refimpl/objectives/maths.py:
    'differs only within rounding: a probability below 3e-39, as float64 gives':
    - 'sigmoid: 88.7 => 177.4 in np.minimum(-margins, 88.7)'
  refimpl/objectives/quantiles.py:
    'differs only within rounding: a sum or difference of exactly 1e-6':
    - 'Kinked.gradients: weight >= EPSILON => weight > EPSILON'
    - 'AbsoluteError.intercept: weight < EPSILON => weight <= EPSILON'
    it adds 0:
    - 'AbsoluteError.intercept: mean + np.zeros_like(data.labels) => mean - np.zeros_like(data.labels)'
    every hessian is 0 there, so every weight is:
    - 'Quantile.smoothed: 0 => 1 in np.where(scale > 0, gradients, 0)'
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
    - 'congruential_uniforms: 1 => 2 in 2 ** 63 - 1'
    - 'congruential_uniforms: states - np.uint64(1) => states + np.uint64(1)'
    - 'congruential_uniforms: 1 => 2 in np.uint64(1)'
  refimpl/sampling.py:
    'only speed: draws that nothing uses':
    - 'Sampler.__init__: min(params.subsample, *columns) < 1 => min(params.subsample, *columns) <= 1'
    - 'Sampler.__init__: 1 => 2 in min(params.subsample, *columns) < 1'
    - 'Sampler.__init__: self._dart and dropout => self._dart or dropout'
    - 'Sampler.start_tree: return self._rows => pass'
    differs only within rounding of a float64 draw:
    - 'Sampler.dropped_trees: stream.uniforms(1)[0] < params.skip_drop => stream.uniforms(1)[0] <= params.skip_drop'
    - 'Sampler.dropped_trees: stream.uniforms(count) < chances => stream.uniforms(count) <= chances'
    - 'Sampler._draw_rows: draws < self._params.subsample => draws <= self._params.subsample'
  refimpl/scoring.py:
    'differs only within rounding: more jobs are worked in float64':
    - 'Scorer.with_room_for: hessians > 0 => hessians >= 0'
    - 'Scorer.with_room_for: 0 => 1 in np.where(hessians > 0, gradients / hessians, 0)'
    - 'Scorer.with_room_for: 2 => 3 in 2 * (gradients @ steps)'
    - 'Scorer.with_room_for: 2 => 3 in steps ** 2'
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
    - '_rising: np.maximum => np.minimum in np.maximum.accumulate'
    a summary of one row has one entry either way:
    - 'capacity: 1 => 2 in max(size, 1)'
    only the order of the levels counts:
    - 'push: 0 => 1 in level = 0'
    - 'push: 1 => 2 in level += 1'
  refimpl/splitting.py:
    'only speed: how many features are scanned at a time':
    - 'Method.candidates: 1 => 2 in 1 + BLOCK // (1 + len(members))'
    - 'Method.candidates: BLOCK // (1 + len(members)) => BLOCK * (1 + len(members))'
    - 'Method.candidates: 1 => 2 in 1 + len(members)'
    a node without rows has no candidates:
    - 'Method.candidates: 0 => 1 in len(features) if len(members) else 0'
    reshape reads any negative size as "the rest":
    - 'Method.scan: 1 => 2 in -1 (5)'
outside check:
  refimpl/boost.py:
    train's default, tests/test_worked_examples.py:
    - 'train: 10 => 11 in def train(params: Mapping[str, Any], rows: ArrayLike, lab...'
  refimpl/data.py:
    malformed arrays and indices, which no case can spell:
    - 'Dataset.check: self.rows.ndim != 2 or self.rows.size == 0 => self.rows.ndim != 2 and self.rows.size == 0'
    - 'Dataset.check: 0 <= feature < self.feature_count => 0 <= feature <= self.feature_count'
    official xgboost takes an infinite base margin, so no case can demand a refusal:
    - 'Dataset.check: refuse(~np.isfinite(self.base_margin), ''base_margin'', ''a ... => pass'
    official xgboost takes such a job, so no case can demand a refusal:
    - 'Dataset.check: self.groups.min => self.groups.max in self.groups.min()'
  refimpl/errors.py:
    only the text of a message:
    - 'InvalidInput.__init__: super().__init__(message) => pass'
  refimpl/formats/decode.py:
    'limits and checks on broken files: tests/runtimes/test_formats.py':
    - 'module: 256 => 257 in 256 * 2 ** 20'
    - 'module: 20 => 21 in 2 ** 20'
    - 'decode: len(content) > MAX_BYTES => len(content) >= MAX_BYTES'
    - 'decode: 0 => 1 in _OLD_BINARY.search(content, 0, 256)'
    - 'decode: 256 => 257 in _OLD_BINARY.search(content, 0, 256)'
    - 'decode: not is_ubjson(content) => is_ubjson(content)'
  refimpl/formats/read.py:
    'limits and checks on broken files: tests/runtimes/test_formats.py':
    - 'module: 2 => 3 in 2 ** 24'
    - 'module: 24 => 25 in 2 ** 24'
    - 'module: 2 => 3 in 2 ** 16'
    - 'module: 16 => 17 in 2 ** 16'
    - 'load_model: MAX_BYTES + 1 => MAX_BYTES - 1'
    - 'load_model: 1 => 2 in MAX_BYTES + 1'
    - '_model: MAX_OUTPUTS + 1 => MAX_OUTPUTS - 1'
    - '_model: 1 => 2 in MAX_OUTPUTS + 1'
    - '_model: MAX_FEATURES + 1 => MAX_FEATURES - 1'
    - '_model: 1 => 2 in MAX_FEATURES + 1'
    - '_model: not features or {len(types), len(names)} - {0, features} => not features and {len(types), len(names)} - {0, features}'
    - '_model: model.objective.params.quantile_alpha or model.objective.... => model.objective.params.quantile_alpha and model.objective...'
    - '_model: len(alphas) != outputs => len(alphas) == outputs'
    - '_with_trees: max => min in max(map(len, groups), default=1)'
    - '_with_trees: width not in (1, outputs) or any((len(group) != width for... => width not in (1, outputs) and any((len(group) != width fo...'
    - '_with_trees: 1 => 2 in count + 1 (2)'
    - '_with_trees: parallel < 1 or starts != sorted(starts) or (starts[0], s... => parallel < 1 and starts != sorted(starts) and ((starts[0]...'
    'fields that scoring all trees does not read: tests/runtimes/test_formats.py':
    - '_model: 0 => 1 in np.ones(0, np.float32)'
    - '_model: kind == ''c'' => kind != ''c'''
    - '_with_trees: 1 => 2 in forest[''gbtree_model_param''].get(''num_parallel_tree'', 1)'
    - '_with_trees: parallel * outputs // width => parallel * outputs * width'
    - '_with_trees: parallel * outputs => parallel / outputs (2)'
    - '_with_trees: model.categorical | {split.feature for split in splits if... => model.categorical & {split.feature for split in splits if...'
    - '_with_trees: width > 1 => width >= 1'
    - '_with_trees: width > 1 => width <= 1'
    - '_with_trees: 1 => 2 in width > 1'
    - '_with_trees: any => all in any(names.values())'
    - '_names: byte % 256 => byte // 256'
    - '_names: 256 => 257 in byte % 256'
  refimpl/formats/trees.py:
    'limits and checks on broken files: tests/runtimes/test_formats.py':
    - 'module: 1000 => 1001 in MAX_DEPTH = 1000'
    - '_reachable: 0 => 1 in (0, 0) (2)'
    - '_reachable: depth > MAX_DEPTH => depth >= MAX_DEPTH'
    - '_reachable: depth + 1 => depth - 1'
    - '_reachable: 1 => 2 in depth + 1'
    - '_categories: end <= start < start + size <= len(codes) => end <= start <= start + size <= len(codes)'
    - 'read_index: type(value) is not int or not 0 <= value < count => type(value) is not int and (not 0 <= value < count)'
    - 'read_index: 0 <= value < count => 0 <= value <= count'
    'fields that scoring all trees does not read: tests/runtimes/test_formats.py':
    - 'read_tree: 1 => 2 in width == 1'
  refimpl/formats/write.py:
    'the model writer: tests/runtimes/test_formats.py':
    - 'module: 2 ** 31 - 1 => 2 ** 31 + 1'
    - 'module: 2 ** 31 => 2 * 31'
    - 'module: 2 => 3 in 2 ** 31'
    - 'module: 31 => 32 in 2 ** 31'
    - 'module: 1 => 2 in 2 ** 31 - 1'
    - 'module: 3 => 4 in (3, 1)'
    - 'module: 1 => 2 in (3, 1)'
  refimpl/growing.py:
    the working that explain shows, tests/test_worked_examples.py and tests/views:
    - 'Grower.plant: 0 => 1 in sums[0]'
    - 'Grower.prune: node.pruned = replace(node) => pass'
  refimpl/introsort.py:
    'introsort: tests/test_cuts.py':
    - 'module: 16 => 17 in SHORT = 16'
    - '_Item: False => True in compare=False'
    - '_Item: True => False in order=True'
  refimpl/model.py:
    'predict''s other arguments and bad input: tests/runtimes/test_formats.py':
    - 'Model: False => True in vector_leaves: bool = False'
    - 'Model._trees_in: last or rounds => last and rounds'
    - 'Model._table: table.ndim != 2 or table.shape[1] != self.feature_count => table.ndim != 2 and table.shape[1] != self.feature_count'
  refimpl/objectives/__init__.py:
    only the text of a message:
    - 'find_objective: 1 => 2 in n=1'
  refimpl/objectives/aft.py:
    'the value of the loss, which no tree needs: tests/objectives/test_derivatives.py':
    - 'logistic: low == high => low != high'
    - 'logistic: 0 => 1 in np.where(low == high, 0, np.log(-np.expm1(low - high)))'
    - 'logistic: -np.expm1(low - high) => np.expm1(low - high)'
    - 'logistic: low - high => low + high'
    - 'logistic: softplus(low) + softplus(-high) - width => softplus(low) + softplus(-high) + width'
    - 'logistic: softplus(low) + softplus(-high) => softplus(low) - softplus(-high)'
    - 'logistic: -high => high'
    - 'extreme: start - np.where(low == high, low, np.log(-np.expm1(-gap))) => start + np.where(low == high, low, np.log(-np.expm1(-gap)))'
    - 'extreme: low == high => low != high (2)'
    - 'extreme: -np.expm1(-gap) => np.expm1(-gap)'
    - 'extreme: -gap => gap'
    - 'normal: (low ** 2 + math.log(math.tau)) / 2 => (low ** 2 + math.log(math.tau)) * 2'
    - 'normal: low ** 2 + math.log(math.tau) => low ** 2 - math.log(math.tau)'
    - 'normal: low ** 2 => low * 2'
    - 'normal: 2 => 3 in low ** 2'
    - 'normal: 2 => 3 in (low ** 2 + math.log(math.tau)) / 2'
    - 'normal: start + np.log1p(odds) => start - np.log1p(odds)'
    - '_normal_tail: z < 8 => z <= 8 (2)'
    - '_normal_tail: z < 8 => z >= 8 (2)'
    - '_normal_tail: 8 => 9 in z < 8 (2)'
    - '_normal_tail: surprise + np.log(hazard) => surprise - np.log(hazard)'
    jobs without meaning, which are unsupported and so cannot be cases:
    - 'AcceleratedFailureTime.check_params: self.params.aft_loss_distribution_scale <= 0 => self.params.aft_loss_distribution_scale < 0'
    - 'AcceleratedFailureTime.check_labels: (empty := ((lower > upper) | (upper < 0) | (lower == np.i... => (empty := ((lower > upper) | (upper < 0) | (lower == np.i... in (empty := ((lower > upper) | (upper < 0) | (lower == np.i...'
    - 'AcceleratedFailureTime.check_labels: (lower > upper) | (upper < 0) | (lower == np.inf) => ((lower > upper) | (upper < 0)) & (lower == np.inf)'
    - 'AcceleratedFailureTime.check_labels: (lower > upper) | (upper < 0) => (lower > upper) & (upper < 0)'
    - 'AcceleratedFailureTime.check_labels: upper < 0 => upper <= 0'
  refimpl/objectives/base.py:
    malformed arrays and indices, which no case can spell:
    - 'Objective.check_labels: data.labels.ndim != 2 or data.labels.size == 0 => data.labels.ndim != 2 and data.labels.size == 0'
  refimpl/objectives/ranking.py:
    jobs without meaning, which are unsupported and so cannot be cases:
    - 'Pairwise.check_weights: self.params.base_score is not None => self.params.base_score is None'
  refimpl/objectives/regression.py:
    jobs without meaning, which are unsupported and so cannot be cases:
    - 'LogLink.check_base_score: (base_score < 0).any => (base_score < 0).all in (base_score < 0).any()'
    - 'Gamma.check_base_score: super().check_base_score(base_score) => pass'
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
    official xgboost takes such a job, so no case can demand a refusal:
    - 'Params: 1 => 2 in -1'
    - 'Params: 1 => 2 in _whole(-1, 1)'
  refimpl/releases.py:
    only widens the excuse for a defect, which the reference does not need:
    - 'Release: False => True in score_squares_gradient: bool = False'
    - 'module: True => False in score_squares_gradient=True'
    a job with an undeclared objective is never sent:
    - 'Release: True => False in has_expectile: bool = True'
    - 'module: False => True in has_expectile=False'
    reads the name of a release, not its behaviour:
    - 'find_release: version is None => version is not None'
    - 'find_release: number > _major_minor(NEWEST.name) => number >= _major_minor(NEWEST.name)'
    - 'find_release: number > _major_minor(NEWEST.name) => number <= _major_minor(NEWEST.name)'
    - '_major_minor: 1 => 2 in match[1]'
