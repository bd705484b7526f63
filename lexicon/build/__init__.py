"""Builds lexicon/tables from public sources. `python -m lexicon.build --help` says how."""
