"""How long `cardgen simulate` takes, report included."""

import tempfile
from pathlib import Path

from benchmarks.measure import CARDGEN, run


def main() -> None:
    many = ["--games", "10000", "--players", "2", "--side-games", "0"]
    with tempfile.TemporaryDirectory() as folder:
        for name, flags in (("the default", []), ("10,000 two-player games", many)):
            print(f"{name}: {run([*CARDGEN, 'simulate', *flags], Path(folder))}", flush=True)


if __name__ == "__main__":
    main()
