"""`generate`: print cases."""

from argparse import Namespace

from game.cli.folders import saves_folder
from game.cli.output import fail, show
from game.generator.codes import code_for
from game.generator.dealing import fresh_code
from game.generator.own_themes.shelf import any_theme, look_in, own_names
from game.generator.pipeline import generate
from game.generator.plots.catalogue import PLOTS, code_with
from game.generator.themes import themes
from game.generator.themes.loading import counterpart, pack_names
from game.language.en import ENGLISH
from game.model.case import SEEDS
from game.storage.transcript import dossier_text, solution_text


def run(options: Namespace) -> int:
    theme, language = options.theme, options.language or "en"
    look_in(saves_folder(options))
    others = ENGLISH.listed([*themes(language), *own_names()]) or "none"
    if theme in own_names() and options.language not in (None, any_theme(theme).theme.language):
        return fail(2, f"{theme!r} is not written in {language!r}.")
    if theme is not None and theme not in (*pack_names(), *own_names()):
        return fail(2, f"There is no theme {theme!r}. They are {others}.")
    if theme and options.language and not (theme := counterpart(theme, language)):
        return fail(
            2, f"{options.theme!r} is not written in {language!r}. Those that are: {others}."
        )
    if not (theme or themes(language)):
        return fail(2, f"No theme is written in {language!r}.")
    plots = [plot.id for plot in PLOTS if not plot.joins]
    if options.plot is not None and options.plot not in plots:
        return fail(2, f"There is no plot {options.plot!r}. They are {ENGLISH.listed(plots)}.")
    first = fresh_code(None, options.difficulty).seed if options.seed is None else options.seed
    if first + options.count > SEEDS:
        return fail(2, f"The last seed is {SEEDS - 1}.")
    for seed in range(first, first + options.count):
        code = code_for(theme, options.difficulty, seed, language)
        if options.plot is not None:
            code = code_with(any_theme(code.theme), code, options.plot)
        case = generate(code)
        if options.format == "json":
            from game.storage.case_files import to_json  # It comes with all that reads one.

            show(to_json(case))
        else:
            show(dossier_text(case), "")
            if options.solution:
                show(solution_text(case), "")
    return 0
