"""The loop: one queue in, one router out, timers and saves. It knows no game by name."""
