"""`nox` runs every check. `nox --list` shows its parts and the other sessions."""

from glob import glob
from pathlib import Path

import nox

nox.options.sessions = ["check"]
nox.options.reuse_existing_virtualenvs = True
nox.options.error_on_missing_interpreters = True

PROJECT = nox.project.load_toml("pyproject.toml")
OLDEST, *_, NEWEST = nox.project.python_versions(PROJECT)


def install(session: nox.Session, group: str, *more: str) -> None:
    # Few of the installed modules are ever imported, so compiling them all would waste time.
    packages = nox.project.dependency_groups(PROJECT, group)
    session.install("--quiet", "--no-compile", *packages, *more)


@nox.session
def check(session: nox.Session) -> None:
    """Run lint, types, tests and grader, in one environment."""
    for part in (lint, types, tests, grader):
        part(session)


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
    lists = sorted(glob("data/en/a*.txt") + glob("data/en/dictionary*.txt"))
    session.run("pyword", "words-clean", "--check", "--length", "any", *lists)
    every_core = ["--numprocesses", "auto", "--dist", "worksteal"]
    session.run("pytest", *every_core, "--ignore", "tests/grader", *session.posargs)


@nox.session
def grader(session: nox.Session) -> None:
    """Run the course launcher under the real autograder, which has dependencies of its own."""
    install(session, "grader", ".")
    session.run("python", "-c", "import generic_grader")  # Without it, the tests would skip.
    # The grader gives the launcher one second, which is too little to compile it as well.
    session.run("python", "-c", "import pyword.cli.play")
    session.run("pytest", "tests/grader")


@nox.session
def orders(session: nox.Session) -> None:
    """Run each test file alone, and then all tests in three random orders."""
    install(session, "orders", ".")
    for file in sorted(glob("tests/**/test_*.py", recursive=True)):
        if Path(file).parent.name != "grader":
            session.run("pytest", "--quiet", "-p", "no:randomly", file)
    for seed in ("1", "2", "3"):
        shuffled = ["--numprocesses", "auto", "--randomly-seed", seed]
        session.run("pytest", "--quiet", *shuffled, "--ignore", "tests/grader")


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


@nox.session(python=[OLDEST, NEWEST])
def pythons(session: nox.Session) -> None:
    """Run the tests on the oldest or the newest Python that PyWord supports."""
    tests(session)
