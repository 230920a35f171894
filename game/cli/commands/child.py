"""`child`: work that the program gives to a process of its own. It is no part of the interface."""

from argparse import Namespace


def run(options: Namespace) -> int:
    if options.job == "prove":
        from game.solver.limited_proof import serve_reports

        serve_reports(options.steps, options.language)
    elif options.job == "next":
        from game.generator.dealer import serve_orders

        serve_orders()
    else:
        from game.server.tables.dealer import serve_deals

        serve_deals()
    return 0
