"""One module per command, found by its file name, in which `_` stands for `-`.

A module's docstring is its line in `conclave --help`. It defines a function `command`, or a `typer.Typer`
named `app` for subcommands. Only the module that was asked for is imported, so it may import what it likes.
A `ConclaveError` is printed as one message, with exit status 1.
"""
