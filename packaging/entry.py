"""The script that PyInstaller makes into the program."""

from app.packaged import main

raise SystemExit(main())
