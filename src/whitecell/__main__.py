from whitecell.cli.main import main

main()
