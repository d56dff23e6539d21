"""`nox` runs lint, types, tests and grader. `nox -s pythons` tests every supported Python."""

from glob import glob
from pathlib import Path

import nox

nox.options.sessions = ["lint", "types", "tests", "grader"]
nox.options.reuse_existing_virtualenvs = True

PROJECT = nox.project.load_toml("pyproject.toml")


def install(session: nox.Session, group: str, *more: str) -> None:
    session.install("--quiet", *nox.project.dependency_groups(PROJECT, group), *more)


@nox.session
def lint(session: nox.Session) -> None:
    """Run ruff on all code, and check the direction of imports."""
    install(session, "lint")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("lint-imports")


@nox.session
def types(session: nox.Session) -> None:
    """Run mypy --strict on the source."""
    install(session, "types", *PROJECT["project"]["dependencies"])
    session.run("mypy")


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests against the wheel on every core, and check the bundled lists."""
    install(session, "test", ".")
    lists = sorted(glob("data/a*.txt") + glob("data/dictionary*.txt"))
    session.run("pyword", "words-clean", "--check", "--length", "any", *lists)
    session.run("pytest", "--numprocesses", "auto", "--dist", "worksteal", *session.posargs)


@nox.session
def grader(session: nox.Session) -> None:
    """Run the course launcher under the real autograder, which has dependencies of its own."""
    install(session, "grader", ".")
    session.run("python", "-c", "import generic_grader")  # Without it, the tests would skip.
    session.run("pytest", "tests/grader", *session.posargs)


@nox.session
def coverage(session: nox.Session) -> None:
    """Measure branch coverage, and note which tests run each line."""
    install(session, "mutants", "--editable", ".")
    Path("build").mkdir(exist_ok=True)
    measured = ["--cov", "--cov-context=test", "--cov-report=term:skip-covered"]
    timed = "--save-durations=build/durations.json"
    session.run("pytest", "tests", "--numprocesses", "auto", *measured, timed)


@nox.session(requires=["coverage"])
def mutants(session: nox.Session) -> None:
    """List the faults of a seeded sample that no test notices."""
    install(session, "mutants", "--editable", ".")
    session.run("python", "scripts/mutants.py", *session.posargs)


@nox.session(python=nox.project.python_versions(PROJECT))
def pythons(session: nox.Session) -> None:
    """Run the tests on one of the supported Pythons."""
    tests(session)
