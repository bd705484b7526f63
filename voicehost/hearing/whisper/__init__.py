"""Whisper: a CTranslate2 encoder, and a decoder that scores many phrases at once."""
