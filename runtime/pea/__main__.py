from pea.cli.main import main

main()
