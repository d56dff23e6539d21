"""Each language has fair lists, and its own daily, streak and statistics."""

import json
from datetime import date

import pytest

from pyword import Game, answers, hint, mark_guess
from pyword.engine import Marking, Rules, fold
from pyword.engine.daily import daily_words
from pyword.engine.languages import ENGLISH, LANGUAGES
from pyword.engine.lists import fingerprint
from pyword.engine.rules import RULES
from pyword.play.challenge import Challenge, code_of, parse_code
from pyword.solver.exact import book
from pyword.solver.objective import Goal
from pyword.solver.position import Position
from pyword.wording.texts import meaning_url
from pyword.words.lists import lists_of, real_words_of, true_spelling
from tests.support import ROOT, lines, write

OTHERS = [code for code in LANGUAGES if code != ENGLISH]
each_language = pytest.mark.parametrize("code", OTHERS)
# A change to a language's answers would deal everybody other dailies.
FINGERPRINTS = {"de": 8924556, "es": 13189280, "fr": 15173883, "it": 11200161, "pt": 6633870}


def todays(code):
    return daily_words(answers(language=code), date.today(), single=True)[0]


def edits(code, name):
    text = (ROOT / "data" / code / "edits" / name).read_text("utf-8")
    words = (word for line in text.splitlines() for word in line.partition("#")[0].split())
    return {fold(word, LANGUAGES[code].letters) for word in words}


@pytest.fixture(autouse=True)
def _data_folder(monkeypatch):
    monkeypatch.setenv("PYWORD_DATA_DIR", "data")


def play_daily(pyword, *options, word):
    return pyword("daily", "--name", "Ada", *options, stdin=lines(word))


def stats(pyword, *options):
    return json.loads(pyword("stats", "--format", "json", *options).out)


@each_language
def test_the_secrets_are_settled_and_none_was_removed_or_is_rude(code):
    rules = Rules(language=code)
    secrets = answers(language=code)
    assert (len(secrets) >= 700, fingerprint(secrets)) == (True, FINGERPRINTS[code])
    assert [rules.word(word) for word in secrets] == secrets
    assert not set(secrets) & (edits(code, "answers-removed.txt") | edits(code, "withheld.txt"))
    assert not set(secrets) & {"porno", "nazis", "adolf"}


@each_language
def test_the_keyboard_has_every_letter_once(code):
    language = LANGUAGES[code]
    assert sorted("".join(language.keyboard)) == sorted(
        "abcdefghijklmnopqrstuvwxyz" + language.letters
    )


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("de", "Äpfel gehst Füße"),
        ("es", "niños comió casas"),
        ("fr", "avons aimés cœur"),
        ("it", "città gatti fanno"),
        ("pt", "falou ações irmãs"),
    ],
)
def test_inflected_and_accented_words_are_guesses(code, words):
    rules = Rules(language=code)
    accepted = real_words_of(rules, answers(language=code), None)
    assert set(map(rules.word, words.split())) <= accepted
    assert "which" not in accepted


@pytest.mark.parametrize(
    ("code", "word"),
    [("de", "fotze"), ("es", "putas"), ("fr", "merde"), ("it", "cazzo"), ("pt", "merda")],
)
def test_a_rude_word_is_a_guess_that_no_hint_names(code, word):
    rules = Rules(language=code)
    assert word in real_words_of(rules, [], None)
    assert word not in lists_of(rules, answers(language=code), None).offered


def test_only_a_languages_own_letters_stay():
    assert mark_guess("niños", "ninos", language="es") == "!!X!!"
    assert mark_guess("niños", "ninos", language="fr") == "!!!!!"
    assert mark_guess("Füße", "füsse", language="de") == "!!!!!"
    assert mark_guess("árbol", "arbol", language="es") == "!!!!!"


@pytest.mark.parametrize(
    ("code", "word", "spelled"),
    [("es", "arbol", "árbol"), ("fr", "ecole", "école"), ("de", "apfel", "Apfel")],
)
def test_a_word_is_revealed_and_looked_up_in_its_true_spelling(pyword, code, word, spelled):
    rules = Rules(language=code)
    play = ("play", "--single", "--language", code, "--secret", word, "--name", "Ada")
    assert f"The Wordle was {spelled}." in pyword(*play, stdin=lines("y", "give up")).out
    assert spelled in pyword("history", "show").out
    assert true_spelling(word, rules) == spelled
    assert meaning_url("arbol", Rules(language="es")) == (
        "https://es.wiktionary.org/w/index.php?search=%C3%A1rbol"
    )


def test_each_language_has_its_own_daily_streak_and_statistics(pyword):
    played = play_daily(pyword, "--language", "es", word=todays("es"))
    assert "1/6 (Spanish)" in played.out
    again = play_daily(pyword, "--language", "es", word="")
    assert "counts once" in again.out + again.err
    assert "1/6 (French)" in play_daily(pyword, "--language", "fr", word=todays("fr")).out
    assert (stats(pyword)["games"], len(stats(pyword)["modes"])) == (0, 2)
    spanish = stats(pyword, "--language", "es")
    assert (spanish["games"], spanish["daily_streak"]["current"]) == (1, 1)
    [record, _] = json.loads(pyword("history", "--format", "json").out)
    assert (record["language"], record["words"]) == ("es", "")


def test_dailies_of_two_languages_are_in_play_side_by_side(pyword):
    play_daily(pyword, "--language", "fr", word="avons")
    play_daily(pyword, "--language", "it", word="gatti")
    resumed = play_daily(pyword, "--language", "fr", word=todays("fr"))
    assert "2/6 (French)" in resumed.out


def test_the_preference_chooses_for_the_daily_the_statistics_and_the_web_game(pyword):
    pyword("config", "set", "language", "de")
    pyword("config", "set", "length", "6")
    played = play_daily(pyword, word=todays("de"))
    assert ("(German)" in played.out, "left out" in played.err) == (True, False)
    assert stats(pyword)["games"] == 1
    assert (
        pyword("solve-hint", "--web").out == pyword("solve-hint", "--web", "--language", "de").out
    )
    assert "(German)" not in play_daily(pyword, "--english", word=todays("en")).out


def test_an_option_wins_over_a_preferred_list_which_keeps_its_daily(pyword, monkeypatch):
    own = write("mine.txt", "metsä päivä kissa")
    pyword("config", "set", "words", str(own))
    pyword("config", "set", "letters", "äö")
    [word] = daily_words(["metsä", "päivä", "kissa"], date.today(), single=True)
    assert "1/6 (mine.txt)" in play_daily(pyword, word=word).out
    monkeypatch.setenv("PYWORD_WORDS", str(own))
    assert "1/6 (Italian)" in play_daily(pyword, "--language", "it", word=todays("it")).out
    assert stats(pyword, "--words", own)["daily_streak"]["current"] == 1
    assert "config unset words" in pyword("config", "set", "language", "it").err


def test_a_list_beside_a_language_replaces_that_one_list():
    game = Game(["zzzzz"], language="es", words=["zzzzz"], real_words=True)
    assert game.guess("niños").guess == "niños"
    game = Game(["arbol"], language="es", dictionary=["zzzzz"], real_words=True)
    assert (game.guess("zzzzz").guess, game.guess("perro").guess) == ("zzzzz", "perro")
    with pytest.raises(ValueError, match="dictionary"):
        game.guess("niños")


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("daily --language es --length 6", "Spanish lists have no words of 6"),
        ("daily --language xx", "takes en or de or es"),
        ("daily --language es --english", "cannot be combined"),
        ("config set language xx", "en or de or es"),
    ],
)
def test_what_cannot_be_played_is_refused(pyword, options, said):
    result = pyword(*options.split())
    assert (result.code, said in result.err) == (2, True)


@each_language
def test_a_challenge_brings_its_language(pyword, code):
    secret = answers(language=code)[0]
    play = ("play", "--single", "--name", "Ada", "--share", "--real-words")
    shared = pyword(*play, "--language", code, "--secret", secret, stdin=lines("y", secret)).out
    challenge = parse_code(shared.split("--challenge ")[1].split()[0])
    assert (challenge.rules.language, challenge.secrets) == (code, [secret])


def test_a_code_of_a_later_language_needs_a_newer_release(monkeypatch):
    code = code_of(Challenge(["tempo"], Rules(language="pt"), True, "abcdefghijklmnopqrstuvwxyz"))
    monkeypatch.setitem(RULES, "language", RULES["language"]._replace(choices=("en", "de")))
    with pytest.raises(ValueError, match="newer PyWord"):
        parse_code(code)


def test_a_classic_game_in_any_language_enters_the_hall_of_fame(pyword):
    typed = lines("n", "Ada", *["give up"] * 3, "q")
    pyword("play", "--language", "es", stdin=typed)
    assert "Ada" in pyword("hof").out


@pytest.mark.slow
@each_language
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(
    ("marking", "goal"), [(Marking.WORDLE, Goal.GUESSES), (Marking.PYWORD, Goal.POINTS)]
)
@pytest.mark.parametrize("familiar", [False, True])
def test_the_book_has_a_proven_opener_and_every_second_hint(code, hard, marking, goal, familiar):
    rules = Rules(language=code, marking=marking, hard=hard)
    lists = lists_of(rules, answers(language=code), None)
    start = Position.with_defaults(lists, rules, goal, False, familiar)
    first = book.advice(start)
    assert first, "the lists have changed: run scripts/build_book.py"
    replies = [reply for reply in start.replies(first.plans[0].guess) if not reply.won]
    assert all(advice.proven for advice in [first, *map(book.advice, replies)])


@pytest.mark.slow
@pytest.mark.parametrize("variant", [{}, {"boards": 2}, {"evasive": True}, {"hard": True}], ids=str)
def test_the_hints_win_every_variant_in_german(variant):
    secrets = None if "evasive" in variant else ["hürde", "fähre"][: variant.get("boards", 1)]
    game = Game(secrets, language="de", real_words=True, **variant)
    while not game.over:
        game.guess(hint(game, familiar=True, time_limit=0.1).suggestions[0].guess)
    assert all(played.won for played in game.rounds)
    assert hint(game, review=True, time_limit=0.1).review


def test_a_screen_reader_hears_the_languages_letters(pyword):
    play = ("play", "--single", "--language", "es", "--secret", "sueño", "--feedback", "words")
    assert "ñ" in pyword(*play, "--name", "Ada", stdin=lines("y", "niños")).out


def test_a_list_of_ones_own_keeps_its_daily_and_streak_beside_a_language(pyword):
    own = write("mine.txt", "niños perro gatos")
    pyword("config", "set", "words", str(own))
    pyword("config", "set", "letters", "ñ")
    [word] = daily_words(["niños", "perro", "gatos"], date.today(), single=True)
    play_daily(pyword, word=word)
    pyword("config", "set", "language", "es")
    again = play_daily(pyword, word=word)
    assert "Streak 1" in again.out
    assert "counts once" in again.out + again.err
    assert stats(pyword, "--words", own)["daily_streak"]["current"] == 1
