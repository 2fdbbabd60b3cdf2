# PyInstaller's recipe. build.py puts it beside the package's code, its data and plan.json.

import json
import re
import sys
from pathlib import Path

plan = json.loads(Path("plan.json").read_bytes())

# Found through optional imports, and never used. Readline is also under the GPL.
UNUSED = """
    ssl _hashlib sqlite3 readline curses pydoc unittest doctest pdb xmlrpc
    PIL._avif PIL.AvifImagePlugin PIL.ImageCms PIL._imagingcms PIL.ImageQt PIL.ImageTk
    pygame.docs pygame.examples pygame.tests
""".split()
# Every Linux desktop has the other libraries, and its own copies suit its drivers.
NOT_ON_EVERY_LINUX = ["libffi*", "libbz2*", "liblzma*", "libexpat*", "libtcl*", "libtk*", "libBLT*", "libXss*"]

found = Analysis(
    ["start.py"],
    datas=[("data", ".")],
    hiddenimports=plan["modules"],
    excludes=UNUSED + plan["unwanted"],
)
if sys.platform == "linux":
    found.exclude_system_libraries(NOT_ON_EVERY_LINUX)

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="pentacade",
    console=False,
    upx=False,
    icon=None if sys.platform == "linux" else plan["icon"],
)
folder = COLLECT(program, found.binaries, found.datas, name="pentacade", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=re.sub(r"[/:]", " ", plan["title"]).lstrip(".") + ".app",
        icon=plan["icon"],
        bundle_identifier="pentacade." + re.sub(r"[^a-z0-9-]", "-", plan["slug"]),
        version=plan["version"],
        info_plist={"LSApplicationCategoryType": "public.app-category.games"},
    )
