"""What import-linter cannot hold: the size of a folder, and the manual's links."""

import re
import subprocess
from collections import Counter
from pathlib import Path

from helpers import REPO


def tracked(pattern):
    listed = subprocess.check_output(["git", "ls-files", pattern], cwd=REPO, text=True)
    return [Path(name) for name in listed.splitlines()]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_no_folder_has_more_than_sixteen_modules():
    sizes = Counter(path.parent for path in tracked("*.py") if path.name != "__init__.py")
    assert {folder: size for folder, size in sizes.items() if size > 16} == {}


def test_every_link_in_the_manual_leads_somewhere():
    pages, broken = [REPO / "README.md", *(REPO / page for page in tracked("docs/*.md"))], []
    for page in pages:
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {name}#{anchor}")
    assert broken == []
    assert len(pages) > 10
