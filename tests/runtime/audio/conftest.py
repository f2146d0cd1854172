import shutil
import subprocess

import pytest
import soxr

from helpers import RATE, chest, need, write_wav


@pytest.fixture(scope="session")
def encode(tmp_path_factory):
    """Has the ffmpeg program save a synthetic wheeze of 10 s, or another source."""
    need(shutil.which("ffmpeg"), "this needs ffmpeg")
    folder, made = tmp_path_factory.mktemp("formats"), {}
    wheeze = soxr.resample(chest(wheeze=True) * 8, RATE, 48000)
    source = write_wav(folder / "source.wav", wheeze, 48000)

    def encoded(name, options="", source=source):
        if (name, options, source) not in made:
            path = made[name, options, source] = folder / f"{len(made)}-{name}"
            command = ["ffmpeg", "-v", "error", "-i", source, *options.split(), path]
            subprocess.run(command, check=True)
        return made[name, options, source]

    return encoded
