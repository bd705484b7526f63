"""An offline host that runs table games by ear and voice.

The public Python surface is `voicehost.__version__` and `voicehost.cli.main`. Programs use the
command and its JSON events; every other module is internal.
"""

__version__ = "0.1.0"
