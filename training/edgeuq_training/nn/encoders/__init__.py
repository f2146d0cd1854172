"""The encoders, behind one interface."""

from edgeuq.errors import DataError
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.nn.encoders.base import Encoder
from edgeuq_training.nn.encoders.huggingface import HuggingFaceTrunk
from edgeuq_training.nn.encoders.large import LargeEncoder, Trunk
from edgeuq_training.nn.encoders.pase import PaseTrunk
from edgeuq_training.nn.encoders.pipelines import TorchaudioTrunk
from edgeuq_training.nn.encoders.resnet import ResNetTrunk
from edgeuq_training.nn.encoders.small import SmallEncoder


def build_encoder(recipe: Recipe) -> Encoder:
    """Build a recipe's encoder.

    A large encoder takes the frames that the recipe's small one would have.
    """
    try:
        small = SmallEncoder(recipe.audio, recipe.network)
    except ValueError as error:
        raise DataError(f"the recipe's audio and network do not fit: {error}") from None
    if recipe.encoder.kind == "small":
        return small
    if recipe.network.width % 2:
        raise DataError(f"the width of a {recipe.encoder.kind} encoder must be even")
    width, windows = recipe.network.width, recipe.training.windows_per_crop
    return LargeEncoder(_trunk(recipe), small.framing, width, recipe.encoder, windows)


def _trunk(recipe: Recipe) -> Trunk:
    audio, settings = recipe.audio, recipe.encoder
    if settings.kind == "resnet":
        return ResNetTrunk(audio, settings)
    if settings.kind == "pase":
        return PaseTrunk(audio.sample_rate, audio.high_hz, settings)
    if settings.kind == "huggingface":
        return HuggingFaceTrunk(audio.sample_rate, settings)
    return TorchaudioTrunk(audio.sample_rate, settings)
