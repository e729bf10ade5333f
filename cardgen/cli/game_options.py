"""Commands that also take the games' own options. The games load only when one of these runs."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import typer
from typer.core import TyperCommand
from typer.main import get_command

from cardgen.cli import terminal

if TYPE_CHECKING:
    from cardgen.play.game import AnyGame
    from cardgen.play.options import Option

_GIVEN = "game options"


def given_options(context: typer.Context) -> dict[str, str]:
    given: dict[str, str] = context.meta.setdefault(_GIVEN, {})
    return given


def with_game_options(of: Callable[["AnyGame"], Sequence["Option[object]"]]) -> type[TyperCommand]:
    class Command(TyperCommand):
        @cached_property
        def of_games(self) -> list[Any]:
            from cardgen.registry import installed_games

            by_name: dict[str, list[tuple[str, Option[object]]]] = {}
            for game in installed_games().values():
                for option in of(game):
                    name = option.name.lstrip("-")
                    if any(f"--{name}" in own.opts for own in self.params):
                        terminal.note(f"{game.name} can't have an option --{name}: it is cardgen's")
                    else:
                        by_name.setdefault(name, []).append((game.name, option))
            return [_parameter(name, options) for name, options in by_name.items()]

        def get_params(self, ctx: Any) -> list[Any]:
            return [*super().get_params(ctx), *self.of_games]

    return Command


def _parameter(name: str, options: Sequence[tuple[str, "Option[object]"]]) -> Any:
    """Games may share an option's name. Its value has to suit one of them."""

    def keep(context: typer.Context, text: str | None) -> None:
        if text is None:
            return
        refusals = []
        for _, option in options:
            try:
                option.parse(text)
            except ValueError as error:
                refusals.append(str(error))
        if len(refusals) == len(options):
            raise typer.BadParameter(refusals[0])
        given_options(context)[name] = text

    declared = typer.Option(
        None,
        f"--{name}",
        metavar=options[0][1].metavar,
        help=" ".join(f"{game}: {option.help}" for game, option in options),
        callback=keep,
        expose_value=False,
    )

    def holder(value: str | None = declared) -> None:
        """Typer makes parameters only from a function's signature."""

    app = typer.Typer(add_completion=False)
    app.command()(holder)
    parameter = get_command(app).params[0]
    parameter.name = f"game_{name}"
    return parameter
