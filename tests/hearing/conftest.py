import pytest

from voicehost import hearing


@pytest.fixture(scope="session")
def whisper():
    """The default set-up, with the real models."""
    return hearing.load("whisper", print)
