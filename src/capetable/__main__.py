from capetable.cli import main

main()
