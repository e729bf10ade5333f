"""Making an edit in the other types' layouts too, wherever they share what it changes."""

from msgspec.structs import replace

from cardgen.app.editor import messages
from cardgen.layout.editing import attributes
from cardgen.layout.editing.counterparts import counterpart
from cardgen.layout.editing.document import Document
from cardgen.layout.template.vocabulary import PLACE


def same_edit(
    edit: messages.ElementEdit, own: Document, number: int, other: Document, made: int | None
) -> messages.ElementEdit | None:
    """Returns the edit for the other layout, or None if that has changed this for itself.

    `made` is the element that the edit before this one made there.
    """
    if isinstance(edit, messages.SetCardColor):
        mine, theirs = (attributes.card_color_of(each) for each in (own, other))
        return edit if (mine and mine[1]) == (theirs and theirs[1]) else None
    target = made if edit.number == "new" else counterpart(own, number, other)
    if target is None:
        return None

    def is_shared(name: str) -> bool:
        return own.attribute(number, name) == other.attribute(target, name)

    edit = replace(edit, number=target)
    match edit:
        case messages.Set():
            # A picture's src and field stand in for each other, so those go together.
            if any(
                name in edit.values and not is_shared(name) for name in ("src", "name", "field")
            ):
                return None
            values = {name: value for name, value in edit.values.items() if is_shared(name)}
            return replace(edit, values=values) if values else None
        case messages.Move():
            return edit if all(map(is_shared, (*PLACE, "points"))) else None
        case messages.Words():
            is_same = attributes.words_of(own, number, ()) == attributes.words_of(other, target, ())
            return edit if is_same else None
        case messages.ShowAs() | messages.Free():
            return edit if _source(own, number) == _source(other, target) else None
        case messages.ShowOnlyIf():
            is_same = attributes.condition_of(own, number) == attributes.condition_of(other, target)
            return edit if is_same else None
        case messages.Reorder():
            beside = counterpart(own, edit.beside, other)
            return None if beside is None else replace(edit, beside=beside)
        case messages.Add() if edit.before is not None:
            return replace(edit, before=counterpart(own, edit.before, other))
    return edit


def _source(document: Document, number: int) -> str:
    return document.text[slice(*document.tags[number].span)]
