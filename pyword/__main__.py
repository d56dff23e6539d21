from pyword.cli import main

main()
