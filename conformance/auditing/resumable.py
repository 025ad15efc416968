"""What continued training does to the random stream."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Literal, Self, TypeAlias

from refimpl.arrays import Floats
from refimpl.random_stream import Stream
from refimpl.sampling import Sampler

# `seed`: a model loaded from a file starts the stream again. `columns`: before the column samples
# were reseeded one by one, a Booster in memory kept the stream and made a new column generator.
Restart: TypeAlias = Literal["seed", "columns"]


class Resumable(Sampler):
    @property
    def ways_to_restart(self) -> tuple[Restart, ...]:
        return ("seed",) if self._release.columns_reseeded else ("seed", "columns")

    def restart(self, way: Restart) -> None:
        self._column_stream = None
        if way == "seed":
            self._stream = Stream(self._params.seed, self._release.build)

    def copy(self) -> Self:
        shared = (self._params, self._release, self._rows)
        return deepcopy(self, {id(each): each for each in shared})


def restarting(restarts: Mapping[int, Restart]) -> type[Resumable]:
    """The sampler of a run that was stopped and continued before each of these rounds."""

    class Restarting(Resumable):
        round = 0

        def dropped_trees(self, tree_weights: Floats) -> list[int]:
            if self.round in restarts:
                self.restart(restarts[self.round])
            self.round += 1
            return super().dropped_trees(tree_weights)

    return Restarting
