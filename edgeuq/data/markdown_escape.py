"""Text that goes into Markdown, such as a name from a user's table in a model card."""

import re

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
# The first branch is a command or a key in backticks, which is inert and is kept as it is.
_MARKUP = re.compile(
    r"(?P<code>`[\w./ -]+`)|<(?=[A-Za-z/!?])|&(?=#?\w+;)|[\\`*\[\]|~$]"
    r"|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|(?<!\S)#"
)
_ENTITIES = {"<": "&lt;", "&": "&amp;"}


def as_markdown(text: str) -> str:
    """Put the text on one line, with nothing that a renderer would make a tag, link or style."""

    def escaped(found: re.Match[str]) -> str:
        return found["code"] or _ENTITIES.get(found[0], f"\\{found[0]}")

    return _MARKUP.sub(escaped, _CONTROL.sub(" ", text))
