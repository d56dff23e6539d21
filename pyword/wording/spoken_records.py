"""Tell finished games and their statistics in sentences, for a screen reader."""

from pyword.engine import Game
from pyword.errors import plural
from pyword.records.selection import Listed
from pyword.records.stats import PlayerStats, Stats
from pyword.terminal import printable
from pyword.wording import spoken
from pyword.wording.history import details_of
from pyword.wording.texts import round_name
from pyword.words.lists import true_spelling


def game_sentence(row: Listed) -> str:
    """Return one sentence about a game, which names none of its words."""
    game = row.game
    results = [spoken.result_text(outcome, game.rules) for outcome in game.outcomes]
    facts = [spoken.in_a_row(results)]
    if not game.web:
        facts.append(plural(game.score, "point"))
    when = f"{game.finished:%Y-%m-%d} at {game.finished:%H:%M}"
    said = "; ".join(facts + details_of(row))
    return printable(f"Game {row.number}, by {game.player} on {when}: {said}.")


def round_sentences(game: Game, number: int) -> str:
    played = game.rounds[number - 1]
    word = true_spelling(played.secret, game.rules)
    lines = [f"{round_name(game.rules)} {number}: the word was {word}."]
    for turn, clue in enumerate(played.clues, 1):
        lines.append(f"Guess {turn}, {clue.guess}. {spoken.marks_text(clue)}")
    if played.gave_up:
        lines.append("It was given up.")
    return "\n".join(map(printable, lines))


def _results(stats: Stats) -> list[str]:
    unit = "board" if stats.has_boards else "round"
    won = f"{stats.won:,} of {plural(stats.played, unit)} won"
    sentences = [f"{plural(stats.games, 'game')} finished, and {won}."]
    if stats.has_boards:
        sentences.append(f"{plural(stats.games_won, 'game')} won on every board.")
    if stats.wins:
        sentences.append(f"A win took {stats.mean_guesses:.2f} guesses on average.")
    if stats.has_points:
        sentences.append(f"A {unit} earned {stats.mean_points:.2f} points on average.")
    for name, mean in (("skill", stats.mean_skill), ("luck", stats.mean_luck)):
        if mean is not None:
            sentences.append(f"The mean {name} is {mean:.0f}.")
    if stats.hints:
        sentences.append(f"{plural(stats.hints, 'hint')} taken.")
    if stats.hinted_wins:
        sentences.append(f"The averages leave out {plural(stats.hinted_wins, 'win')} with hints.")
    return sentences


def stats_sentences(stats: Stats) -> str:
    current, best = stats.round_streak
    return "\n".join(
        [
            *_results(stats),
            f"You have won the last {plural(current, 'round')}, and at best {best:,} in a row.",
            spoken.streak_text(*stats.daily_streak),
            spoken.distribution_text(stats.distribution, stats.losses),
        ]
    )


def players_sentences(rows: list[PlayerStats]) -> str:
    lines = []
    for name, stats, list_number in rows:
        which = f", on list {list_number}" if list_number else ""
        lines.append(f"{printable(name or '')}{which}: {' '.join(_results(stats))}")
    return "\n".join(lines)
