from twinbench.cli.app import main

main()
