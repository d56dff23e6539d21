"""Lay out help for a newcomer: options in groups, no Python types, and no summary cut short."""

from collections.abc import Mapping
from typing import Any, ClassVar

from typer.core import TyperArgument, TyperCommand, TyperGroup


def _argument_name(argument: Any) -> str:
    return f"{argument.metavar}..." if argument.nargs == -1 else str(argument.metavar)


class Command(TyperCommand):
    # Each title has the Python names of its parameters. Without any, they stand in one list.
    groups: ClassVar[Mapping[str, str]] = {}

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        pieces = ["[OPTIONS]"]
        for argument in (p for p in self.params if isinstance(p, TyperArgument)):
            name = _argument_name(argument)
            pieces.append(name if argument.required else f"[{name}]")
        return pieces

    def format_options(self, ctx: Any, formatter: Any) -> None:
        rows = {}
        usual: dict[str, list[str]] = {"Arguments": [], "Options": []}
        for parameter in self.get_params(ctx):
            name = str(parameter.name)
            if isinstance(parameter, TyperArgument):
                rows[name] = (_argument_name(parameter), parameter.help or "")
                usual["Arguments"].append(name)
            elif row := parameter.get_help_record(ctx):
                rows[name] = row
                usual["Options"].append(name)
        groups = {title: names.split() for title, names in self.groups.items()} or usual
        for title, names in groups.items():
            if names:
                with formatter.section(title):
                    formatter.write_dl([rows[name] for name in names])


def with_groups(titles: Mapping[str, str]) -> type[Command]:
    """Return a kind of command whose help lists its parameters under these titles."""
    return type("Grouped", (Command,), {"groups": titles})


class CommandGroup(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        """List each command with the whole first line of its help, wrapped if need be."""
        rows = []
        for name in self.list_commands(ctx):
            command: Any = self.get_command(ctx, name)
            rows.append((name, command.help.partition("\n")[0]))
        with formatter.section("Commands"):
            formatter.write_dl(rows)
