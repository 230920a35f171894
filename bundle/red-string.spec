# What PyInstaller puts in the build. It freezes the installed wheel, and not the checkout.

import sys
from fnmatch import fnmatch
from pathlib import Path

from PyInstaller.utils.hooks import (
    collect_data_files,
    collect_delvewheel_libs_directory,
    collect_entry_point,
    collect_submodules,
)

sys.path.insert(0, SPECPATH)
import icons
import licences

from game import __version__

# These import their parts by name, or from compiled code, where PyInstaller cannot see it.
WHOLE = ("game", "alembic.ddl", "fontTools.ttLib.tables", "msgspec", "zeroconf")
UNUSED = (
    *("setuptools", "pkg_resources", "tkinter", "readline", "curses", "_uuid"),
    *("PIL._avif", "PIL.ImageFont", "PIL._imagingft", "PIL._imagingtk"),
)
# Every Linux desktop has these, and its graphics drivers need its own.
THE_SYSTEMS = ("libX11.so*", "libXau.so*", "libXdmcp.so*", "libxcb.so*", "libbsd.so*", "libmd.so*")
THE_SYSTEMS += ("libstdc++.so*", "libgcc_s.so*", "libz.so*")
# Windows has two programs, and each holds all the code that is not in a file of its own.
# These are large, and have few enough modules to unpack quickly.
SHARED = ("sqlalchemy", "networkx", "fontTools", "numpy", "pydantic", "pygame_gui", "PIL")


def wanted(entry):
    path = Path(entry[0])
    if path.match("pygame_gui/data/NotoSans[JKS][PRC]-*"):  # 39 MB, for locales that are never set.
        return False
    return not any(fnmatch(entry[0], name) for name in THE_SYSTEMS)


font_metadata, fonts = collect_entry_point("fontpkg.family")
# On Windows NumPy has a library of the same name, and only that copy would be taken.
_, solvers_libraries = collect_delvewheel_libs_directory("clingo")
found = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    binaries=solvers_libraries,
    datas=[
        *collect_data_files("game"),
        *collect_data_files("game.server.store.migrations", include_py_files=True),
        *font_metadata,
        *(file for font in fonts for file in collect_data_files(font)),
    ],
    hiddenimports=[
        *fonts,
        "_cffi_backend",
        *(module for package in WHOLE for module in collect_submodules(package)),
    ],
    excludes=list(UNUSED),
    module_collection_mode=dict.fromkeys(SHARED, "pyc") if sys.platform == "win32" else {},
)
binaries, datas = (list(filter(wanted, entries)) for entries in (found.binaries, found.datas))
licences.gather([*found.pure, *binaries, *datas], Path(DISTPATH, "licences"))
datas += Tree(str(Path(DISTPATH, "licences")), "licences") if sys.platform == "darwin" else []

code = PYZ(found.pure)
suffix = {"win32": "ico", "darwin": "icns"}.get(sys.platform, "png")
icon = str(icons.write(Path(DISTPATH, f"red-string.{suffix}")))
# On Windows one program cannot both print to a console and start without one.
consoles = {"red-string": sys.platform != "darwin"}
consoles |= {"Red String": False} if sys.platform == "win32" else {}
programs = [
    EXE(
        code,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if suffix == "png" else icon,
    )
    for name, console in consoles.items()
]
folder = COLLECT(*programs, binaries, datas, name="red-string")  # Stripping breaks the libraries.

if sys.platform == "darwin":
    case_files = {
        "CFBundleTypeName": "Case file",
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",
        "LSItemContentTypes": ["public.json"],
    }
    BUNDLE(
        folder,
        name="Red String.app",
        icon=icon,
        version=__version__,
        bundle_identifier="game.red-string",
        info_plist={
            "CFBundleDocumentTypes": [case_files],
            "LSApplicationCategoryType": "public.app-category.puzzle-games",
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "To find friends' games, and to let them join yours.",
        },
    )
