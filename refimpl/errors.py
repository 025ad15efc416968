"""The two ways in which the reference says no."""


class InvalidInput(ValueError):
    """Input that is wrong in itself: xgboost refuses it too.

    `field` names the parameter or the part of the data at fault, and `row` the first bad row.
    """

    def __init__(self, message: str, field: str | None = None, row: int | None = None) -> None:
        super().__init__(message)
        self.field = field
        self.row = row


class Unsupported(NotImplementedError):
    """Something that xgboost does and the reference does not."""
