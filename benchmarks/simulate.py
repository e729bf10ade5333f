"""How long 10,000 two-player games between experts take, report included."""

import tempfile
from pathlib import Path

from benchmarks.measure import CARDGEN, run


def main() -> None:
    command = [*CARDGEN, "simulate", "hollywood-rehash", "--games", "10000", "--players", "2"]
    with tempfile.TemporaryDirectory() as folder:
        print(
            f"those games alone: {run([*command, '--side-games', '0'], Path(folder))}", flush=True
        )
        print(f"with every other table: {run(command, Path(folder))}")


if __name__ == "__main__":
    main()
