"""Options that several commands share."""

from refimpl.errors import InvalidInput


def given_params(pairs: tuple[str, ...]) -> dict[str, str]:
    params: dict[str, str] = {}
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not (key and equals and value):
            raise InvalidInput(f"--param takes KEY=VALUE, not {pair!r}")
        if key in params:
            raise InvalidInput(f"--param gives {key!r} twice")
        params[key] = value
    return params
