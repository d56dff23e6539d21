"""`nox` runs lint, types, tests and grader. `nox -s pythons` tests every supported Python."""

from glob import glob

import nox

nox.options.sessions = ["lint", "types", "tests", "grader"]
nox.options.reuse_existing_virtualenvs = True

PROJECT = nox.project.load_toml("pyproject.toml")


def install(session: nox.Session, group: str, *more: str) -> None:
    session.install("--quiet", *nox.project.dependency_groups(PROJECT, group), *more)


@nox.session
def lint(session: nox.Session) -> None:
    """Ruff on all code, and the direction of imports."""
    install(session, "lint")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("lint-imports")


@nox.session
def types(session: nox.Session) -> None:
    """mypy --strict on the source."""
    install(session, "types", *PROJECT["project"]["dependencies"])
    session.run("mypy")


@nox.session
def tests(session: nox.Session) -> None:
    """The tests, against the wheel, and `words-clean --check` on the bundled lists."""
    install(session, "test", ".")
    lists = sorted(glob("data/answers*.txt") + glob("data/dictionary*.txt"))
    session.run("pyword", "words-clean", "--check", "--length", "any", *lists)
    session.run("pytest", "--numprocesses", "auto", *session.posargs)


@nox.session
def grader(session: nox.Session) -> None:
    """The course launcher under the real autograder, which has dependencies of its own."""
    install(session, "grader", ".")
    session.run("python", "-c", "import generic_grader")  # without it, the tests would skip
    session.run("pytest", "tests/grader", *session.posargs)


@nox.session(python=nox.project.python_versions(PROJECT))
def pythons(session: nox.Session) -> None:
    """The tests on one of the supported Pythons."""
    tests(session)
