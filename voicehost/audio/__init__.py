"""Devices, files, resampling and echo cancelling. Importing it needs no sound system."""
