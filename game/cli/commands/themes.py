"""`themes`: list the settings in which a case can be made."""

from argparse import Namespace

from game.cli.folders import saves_folder
from game.cli.output import show, warn
from game.generator.own_themes.shelf import look_in, own_abouts, own_theme, passed_over
from game.generator.plots.catalogue import fault_in_scenarios
from game.generator.themes import themes
from game.generator.themes.loading import fault_of, pack_names


def run(options: Namespace) -> int:
    offered = themes(options.language or "en")
    names = (name for name in pack_names() if name in offered or name not in themes(None))
    found = {name: fault_of(name) or fault_in_scenarios(name) for name in names}
    faults = {name: fault for name, fault in found.items() if fault}
    sound = (theme for name, theme in offered.items() if name not in faults)
    show(*(f"{theme.id:<9} {theme.name}. {theme.blurb}" for theme in sound))
    look_in(saves_folder(options))
    for own in own_abouts():
        if fault := fault_in_scenarios(own.id):
            faults[own.id] = fault
        elif options.language in (None, own_theme(own.id).theme.language):
            show(f"{own.id:<9} {own.name}. {own.blurb}".rstrip())
    if problems := [*faults.values(), *passed_over()]:
        warn(*problems)
    return 0
