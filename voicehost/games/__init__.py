"""The rules. State and move in, state and events out: no I/O, wording, clock or chance."""
