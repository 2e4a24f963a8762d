"""`python -m app` is the `tertius` command."""

from app.command import main

raise SystemExit(main())
