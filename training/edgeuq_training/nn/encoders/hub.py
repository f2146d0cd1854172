"""Loading from the Hugging Face hub, or from a folder in its layout."""

from typing import Any

from edgeuq.errors import DataError
from edgeuq_training.config.sections import EncoderSettings


def load_pretrained(class_name: str, settings: EncoderSettings, **options: Any) -> Any:
    import transformers

    # It would list each layer that was left out on purpose.
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        return getattr(transformers, class_name).from_pretrained(
            settings.source, trust_remote_code=settings.trust_remote_code, **options
        )
    except (OSError, RuntimeError, ValueError) as error:
        cause = " ".join(str(error).split())[:300]
        raise DataError(f"cannot load the encoder {settings.source!r}: {cause}") from None


def kept_layers(settings: EncoderSettings, available: int) -> int:
    if settings.layers > available:
        raise DataError(
            f"encoder.layers is {settings.layers}, and {settings.source!r} has {available}"
        )
    return settings.layers or available
