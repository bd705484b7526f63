"""Text to samples, and the short sounds. Importing it loads no speech engine."""
