"""How every game's rules say no."""


class IllegalError(Exception):
    """A move or a hand that breaks a rule. The message states the rule."""


def require(condition: object, rule: str) -> None:
    if not condition:
        raise IllegalError(rule)
