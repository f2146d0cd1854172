from edgeuq.cli import main

main(prog_name="edgeuq")
