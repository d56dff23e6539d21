"""Start the command. Ctrl-C while the commands load ends it as quietly as it does later."""


def main() -> None:
    try:
        from pyword.cli import main as run_command

        run_command()
    except BaseException as error:
        # Python wraps an interrupt that comes while a class is being made.
        if not any(isinstance(e, KeyboardInterrupt) for e in (error, error.__cause__)):
            raise
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
