"""`python -m device` is the `pantobox` command."""

from device.cli.main import main

raise SystemExit(main())
