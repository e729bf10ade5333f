"""How able the simulated teams are. The defaults are guesses, not measurements."""

from contextlib import suppress

from cardgen.play.options import Option

USUAL_RATES = (0.8, 0.6, 0.6, 0.55, 0.45)
USUAL_STEAL_RATE = 0.3
_SPELT = ",".join(map(str, USUAL_RATES))


def _rate(text: str) -> float:
    rate = -1.0
    with suppress(ValueError):
        rate = float(text.strip()[:-1]) / 100 if "%" in text else float(text)
    if not 0 <= rate <= 1:
        raise ValueError("a rate is a number from 0 to 1")
    return rate


def _rates(text: str) -> tuple[float, ...]:
    rates = tuple(map(_rate, text.split(",")))
    if len(rates) != len(USUAL_RATES):
        raise ValueError(f"give five numbers from 0 to 1, such as {_SPELT}")
    return rates


RATES = Option("rates", "A,B,C,D,E", f"a team's success at each Take. Default: {_SPELT}.", _rates)
STEAL_RATE = Option(
    "steal-rate", "RATE", f"its success at a steal. Default: {USUAL_STEAL_RATE}.", _rate
)
