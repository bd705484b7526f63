"""What ./play and ./check do. It runs before anything is installed: standard library only.

This file and those two scripts must parse on any Python, so that an old one can say what to do.
"""

import sys

_TOO_OLD = """\
voicehost needs Python 3.11 or later, and this is Python {}.{}.
Install a newer one from https://www.python.org/downloads/ or with your system's package manager.
Then run this again with it, for example: python3.13 {}"""

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(_TOO_OLD.format(sys.version_info[0], sys.version_info[1], sys.argv[0]))
