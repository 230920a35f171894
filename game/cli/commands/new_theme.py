"""`new-theme`: write a small theme into the saves folder, to be rewritten."""

from argparse import Namespace

from game.cli.folders import saves_folder
from game.cli.output import show
from game.generator.own_themes.shelf import themes_folder
from game.generator.own_themes.starter import write_starter


def run(options: Namespace) -> int:
    folder = write_starter(themes_folder(saves_folder(options)), options.id)
    saves = f' --saves "{options.saves}"' if options.saves else ""
    show(
        f"A theme that already works is in {folder}, and under New case in the game.",
        "Rewrite theme.toml, cast.toml and crimes.toml in any text editor. As you go:",
        f'  red-string check "{folder}"',
        f"  red-string generate --theme {options.id} --solution{saves}",
        "  red-string theme-guide",
    )
    return 0
