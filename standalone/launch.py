"""What the stand-alone app runs. With no arguments, as after a double click, it opens the app."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()
    # Publishing asks a fresh Python which modules the phone needs, and here that is this program.
    if sys.argv[1:3] == ["-P", "-c"]:
        source, sys.argv = sys.argv[3], ["-c", *sys.argv[4:]]
        exec(source, {})
        sys.exit()

    # The browser and the spreadsheet program must not be given this app's libraries.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")

    from cardgen.cli import main

    sys.argv += [] if sys.argv[1:] else ["app"]
    main()
