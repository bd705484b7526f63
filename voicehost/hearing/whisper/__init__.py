"""Whisper: an encoder for short sounds, and a decoder that scores many phrases at once."""
