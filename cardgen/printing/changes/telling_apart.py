"""Words by which a person finds one card among others of its name."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence

from cardgen.play.game import Secret
from cardgen.play.printing import PrintedCard
from cardgen.printing.changes.versions import Version

Cells = Mapping[str, str]
NO_WORDS = "a card with no words"


class Namesakes:
    def __init__(
        self,
        versions: Sequence[Version],
        headings: Mapping[str, str],
        cells_of: Callable[[Version], Cells],
    ) -> None:
        """`cells_of` gives those that may be told."""
        self._headings, self._cells_of = headings, cells_of
        self._by_name: dict[str, dict[tuple[tuple[str, str], ...], Cells]] = {}
        for version in versions:
            cells = cells_of(version)
            self._by_name.setdefault(version.name, {})[tuple(cells.items())] = cells

    def name_of(self, version: Version, changed: Collection[str] = ()) -> str:
        """Returns its name, with the cells that set it apart, but for the `changed` ones."""
        own, name = self._cells_of(version), version.name or NO_WORDS
        others = [each for each in self._by_name[version.name].values() if each != own]
        words = []
        for key in dict.fromkeys([*own, *(key for each in others for key in each)]):
            if all(each.get(key) == own.get(key) for each in others):
                continue
            others = [each for each in others if each.get(key) == own.get(key)]
            heading, text = self._headings.get(key, key), " ".join(own.get(key, "").split())
            if name.endswith("…") and text.startswith(name[:-1]):
                name = text
            elif heading not in changed:
                words.append(f"{heading} {text}" if text else f"no {heading}")
        return f"{name} ({', '.join(words)})" if words else name


def to_take_out(
    versions: Sequence[Version],
    pulled: Sequence[PrintedCard],
    headings: Mapping[str, str],
    secret: Secret,
) -> list[str]:
    if len(pulled) > 3 and len(pulled) == sum(len(each.copies) for each in versions):
        return [f"all {len(pulled)}"]
    namesakes = Namesakes(versions, headings, lambda each: each.all_cells.printed)
    wanted, counts, totals = set(map(id, pulled)), Counter[str](), Counter[str]()
    looks: dict[str, set[str]] = {}
    names = {version.name for version in versions if wanted & set(map(id, version.copies))}
    for version in (each for each in versions if each.name in names):
        name = "" if all(version.labels) else namesakes.name_of(version)
        for card, label in zip(version.copies, version.labels, strict=True):
            is_by_label = secret is Secret.YES or not version.name
            words = name if not label else label if is_by_label else f"{version.name} ({label})"
            counts[words] += id(card) in wanted
            totals[words] += 1
            looks.setdefault(words, set()).add(card.look)
    found = []
    for words, count in (+counts).items():
        if count == totals[words]:
            found.append(f"{words} x{count}" if count > 1 else words)
        elif len(looks[words]) == 1:
            found.append(f"{words}, {count} of its {totals[words]} copies")
        else:
            found.append(f"{words}, {count} of the {totals[words]} that differ only in their look")
    return found
