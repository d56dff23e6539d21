"""`pyword solve-hint` gives hints, reviews a round, or plays every word."""

import math
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from pyword.cli import evaluating
from pyword.cli.games import printed_display
from pyword.cli.given_round import daily_in_play, position_after
from pyword.cli.help import with_groups
from pyword.cli.hint_printer import HintPrinter
from pyword.cli.options import (
    BadValue,
    BoardsOption,
    DictionaryOption,
    EvasiveOption,
    FormatOption,
    HardOption,
    HistoryOption,
    LanguageOption,
    LengthOption,
    LettersOption,
    MarkingOption,
    TurnsOption,
    UltraHardOption,
    WordsOption,
    choice_option,
    day_meant,
    file_option,
    flag,
    is_given,
    new_app,
    number_option,
    valued,
)
from pyword.cli.output import ExitCode, Format
from pyword.cli.web_routine import Routine, check_day, past_list
from pyword.dialogue import coach
from pyword.engine.messages import Option
from pyword.engine.rules import rules_among
from pyword.errors import PywordError
from pyword.files.paths import cache_folder, config_path
from pyword.play.coach import Coach, first_position
from pyword.play.request import Request, setup_of, wordle_request
from pyword.play.setup import Setup
from pyword.records import preferences
from pyword.records.preferences import Preferences
from pyword.solver.coaching.hints import Hint, Reveal
from pyword.solver.coaching.review import check_allowed
from pyword.solver.effort import DEFAULT_SECONDS, Effort, seconds_of
from pyword.solver.objective import Goal
from pyword.solver.position import Position
from pyword.terminal import Feedback, note, quoted
from pyword.words.lists import check_language

app = new_app()

_STYLES = (Feedback.MARKS, Feedback.WORDS)
_NEEDS = {"opener": "evaluate", "tree": "evaluate"}
# An option of the first set is refused beside one of the second, for this reason.
_CONFLICTS = [
    (
        {"evaluate"},
        {"clues", "review", "save", "interactive", "secret"},
        "--evaluate plays whole rounds: no guess, --review, --save, --secret or -i goes with it",
    ),
    (
        {"daily"},
        {"web", "past", "save"},
        "--daily is PyWord's own game: no --web, --past or --save goes with it",
    ),
    (
        {"save"},
        {"boards", "evasive"},
        "--save takes a round of the web game, not --boards or --evasive",
    ),
    (
        {"prove"},
        {"time_limit"},
        "--prove and --time-limit cannot be combined: a proof takes its time",
    ),
]


def _refuse_misfits(options: Mapping[str, Any]) -> None:
    """Raise `PywordError` for options that do not go together."""
    given = {name for name, value in options.items() if is_given(value)}
    for name, needed in _NEEDS.items():
        if name in given and needed not in given:
            raise PywordError(f"--{name} goes with --{needed}")
    for these, those, reason in _CONFLICTS:
        if given & these and given & those:
            raise PywordError(reason)
    if options["feedback"] and (options["evaluate"] or options["format"] is Format.JSON):
        raise PywordError("--feedback words a hint or a review, and not --evaluate or JSON")
    if options["interactive"] and "-" in (options["clues"] or ()):
        raise PywordError("--interactive and '-' cannot be combined: each reads stdin")


def _note_unused(options: Mapping[str, Any]) -> None:
    """Name the options that shape a suggestion, where none is going to be shown."""
    unused = ["--top"] if options["top"] > 1 else []
    if options["evaluate"]:
        beside = "--evaluate"
        unused += ["--reveal"] if options["reveal"] != Reveal.GUESS else []
    elif options["reveal"] != Reveal.GUESS:
        beside = f"--reveal {options['reveal']}, which suggests no guess"
        if not (options["review"] or options["save"]):
            searching = ("goal", "familiar", "prove", "time_limit")
            unused += [Option(name).as_flag() for name in searching if is_given(options[name])]
    else:
        return
    for option in unused:
        note(f"Note: {option} changes nothing beside {beside}.")


def _setup(rules: Mapping[str, Any], saved: Preferences, *, daily: bool, **lists: Any) -> Setup:
    """Return the game that the hints are for. `--daily` takes the preferences, as the game does."""
    if daily:
        request = wordle_request(rules, daily=True, **lists)
        setup = setup_of(request, note, saved)
    else:
        # Of the preferences for a game, the web game takes only the language.
        preferred = Preferences.of({"language": saved.language} if lists["web"] else {})
        setup = setup_of(Request(rules=rules, deals=False, **lists), note, preferred)
    for notice in setup.notes:
        note(notice)
    if setup.words_file and not setup.dictionary:
        check_language(setup.words, setup.rules, note)
    return setup


def _seconds(text: str) -> float:
    try:
        return seconds_of(float(text))
    except ValueError:
        problem = f"--time-limit takes a number of seconds from 0, not {quoted(text)}"
        raise BadValue(problem) from None


def _effort(time_limit: float | None, prove: bool) -> Effort:
    seconds = DEFAULT_SECONDS if time_limit is None else time_limit
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return Effort(math.inf if prove else seconds, cores or 1, cache_folder())


def _help_with(start: Position, printer: HintPrinter, saving: Routine | None) -> None:
    """Give the hint, or hints turn by turn. A round is saved before anything is said of its end."""
    is_interactive = printer.interactive
    if printer.review and not (start.clues or is_interactive):
        option = "--save" if saving else "--review"
        raise PywordError(f"{option} needs the guesses, as in trace=xgxxx, or -i")
    if printer.review:
        check_allowed(start)

    def show(position: Position) -> Hint:
        if saving and position.over:
            return printer(saving.save(position, may_ask=is_interactive), saving.game.add_review)
        return printer(position)

    end = start
    if is_interactive:
        prompts = printer.format is Format.TEXT
        end = coach.run(start, show, printer.text_of, prompts=prompts, reviews=printer.review)
    if saving and not end.over:
        raise PywordError("not saved: the round is not over", "Give every guess, to its end.")
    has_no_word = not is_interactive and show(start).diagnosis
    if saving:
        saving.close(printer.effort)
    elif has_no_word:
        raise typer.Exit(ExitCode.NO)


_GROUPS = {
    "The round": "clues secret interactive review save day history",
    "The game": "daily web past no_past marking hard language length letters words dictionary",
    "Variants": "turns ultra_hard boards evasive",
    "The hint": "reveal goal familiar top time_limit prove",
    "Playing every word": "evaluate opener tree",
    "Other options": "feedback format help",
}


@app.command(cls=with_groups(_GROUPS))
def solve_hint(
    ctx: typer.Context,
    clues: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="GUESS=MARKS", help="Give the round so far, or - to read a transcript."
        ),
    ] = None,
    daily: Annotated[
        bool, flag("--daily", "Help with 'pyword daily'. Without guesses, take those in play.")
    ] = False,
    web: Annotated[
        bool, flag("--web", "Let any dictionary word be the secret, as in the web game.")
    ] = False,
    past: Annotated[
        Path | None, file_option("--past", "Make these earlier answers of the web game unlikely.")
    ] = None,
    no_past: Annotated[
        bool, flag("--no-past", "Count no earlier answer as unlikely, whatever is saved.")
    ] = False,
    interactive: Annotated[
        bool, flag("--interactive -i", "Give a hint, read its marks, and repeat.")
    ] = False,
    reveal: Annotated[
        Reveal,
        choice_option(
            "--reveal",
            Reveal,
            "Stop at the count of the words that fit, at a letter, at those words, or at a guess. "
            "Default: guess.",
        ),
    ] = Reveal.GUESS,
    goal: Annotated[
        Goal | None,
        choice_option(
            "--goal", Goal, "Aim for the most points, or for wins in the fewest guesses."
        ),
    ] = None,
    familiar: Annotated[
        bool | None,
        flag("--familiar/--no-familiar", "Suggest only everyday words, or any word."),
    ] = None,
    top: Annotated[int, number_option("--top", "Give N suggestions.", 1)] = 1,
    time_limit: Annotated[
        float | None,
        valued(
            "--time-limit",
            "SECONDS",
            f"Search this long. Default: {DEFAULT_SECONDS:g}.",
            parser=_seconds,
        ),
    ] = None,
    prove: Annotated[bool, flag("--prove", "Search until the best guess is proven.")] = False,
    review: Annotated[bool, flag("--review", "Rate each given guess beside the best one.")] = False,
    save: Annotated[
        bool, flag("--save", "Review a round of the web game, and enter it in the history.")
    ] = False,
    day: Annotated[
        str | None, valued("--date", "YYYY-MM-DD", "With --save, save the round under this day.")
    ] = None,
    history: HistoryOption = None,
    secret: Annotated[
        list[str] | None,
        valued("--secret", "WORD", "Name each board's secret, so that guesses need no marks."),
    ] = None,
    evaluate: Annotated[
        bool, flag("--evaluate", "Play every secret word with proven best play.")
    ] = False,
    opener: Annotated[
        str | None,
        valued("--opener", "WORD", "Start --evaluate with this word, not the first hint."),
    ] = None,
    tree: Annotated[Path | None, file_option("--tree", "Write the strategy of --evaluate.")] = None,
    marking: MarkingOption = None,
    hard: HardOption = None,
    ultra_hard: UltraHardOption = None,
    turns: TurnsOption = None,
    boards: BoardsOption = None,
    evasive: EvasiveOption = None,
    language: LanguageOption = None,
    length: LengthOption = None,
    letters: LettersOption = None,
    words: WordsOption = None,
    dictionary: DictionaryOption = None,
    feedback: Annotated[
        Feedback | None,
        choice_option("--feedback", _STYLES, "With words, give sentences for a screen reader."),
    ] = None,
    format: FormatOption = None,
) -> None:
    """Find the best next guess, and prove it.

    Marks are g (right place), y (wrong place) and x (absent); !?X, 210 and emoji squares work too.

    \b
    Examples:
      pyword solve-hint trace=xgxxx
      pyword solve-hint --daily speed=xxyyx
      pyword solve-hint -i --save
      pyword solve-hint --web --review adieu stone spine snipe
      pyword solve-hint --evaluate --opener crane
    """
    _refuse_misfits(ctx.params)
    _note_unused(ctx.params)
    format = format or Format.TEXT
    effort = _effort(time_limit, prove)
    web = web or save or past is not None
    review = review or save
    saved = preferences.load(config_path(), note)
    takes_the_daily = daily and not (clues or secret or evaluate)
    saving_day = day_meant(day)
    check_day(saving_day, saves=save)
    earlier = past_list(past, saved, no_past=no_past, web=web, saves=save)
    if history and not (save or earlier or takes_the_daily):
        note("Note: --history changes nothing here. It goes with --save or --past.")
    rules = rules_among(ctx.params)
    setup = _setup(rules, saved, daily=daily, web=web, words=words, dictionary=dictionary)
    if tree:
        evaluating.check_tree(
            tree, [setup.words_file, setup.dictionary_file, earlier.path if earlier else None]
        )
    routine = Routine(setup, saved, earlier, history, saving_day) if save or earlier else None
    if daily:
        start = Coach(setup).opening(goal, familiar)
    else:
        answers = routine.game.past_answers if routine else None
        start = first_position(setup, past=answers, goal=goal, familiar=familiar)
    if evaluate:
        evaluating.evaluate(start, opener, effort, tree, format)
        return
    start = position_after(start, clues or [], secret or [], is_reviewed=review)
    if takes_the_daily:
        start = daily_in_play(start, setup, history, saved.name)
    display = printed_display(feedback, saved)
    show = HintPrinter(effort, reveal, top, review, interactive, format, display)
    _help_with(start, show, routine if save else None)
