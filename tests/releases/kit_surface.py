"""The public declarations in a written kit's sources, in the form that surface.py compares.

This reads text, which takes no time, where compiling Kotlin and Swift would take minutes. It does
not care which file a declaration is in. If a new way of writing one is not understood, teach it
here, and leave the recorded surface as it is.
"""

import re
from pathlib import Path


def kit_surface(kit: Path):
    return {
        "c": c_surface(_code([kit / "c/edgeuq.h"])),
        "typescript": typescript_surface(kit / "web"),
        "kotlin": kotlin_surface(_code((kit / "android").rglob("*.kt"))),
        "swift": swift_surface(_code((kit / "ios").rglob("*.swift"))),
    }


def _code(paths):
    text = "\n".join(path.read_text() for path in paths if "conformance" not in path.stem.lower())
    return re.sub(r"/\*.*?\*/|(?<!:)//[^\n]*", "", text, flags=re.S)


def _inside(text, start):
    """What lies between the bracket at `start` and the one that closes it."""
    depth = 0
    for place in range(start, len(text)):
        depth += (text[place] in "({[") - (text[place] in ")}]")
        if not depth:
            return text[start + 1 : place]
    raise ValueError(f"a bracket is not closed: {text[start : start + 40]}")


def _without_bodies(text):
    while (start := text.find("{")) >= 0:
        text = text[:start] + "\n" + text[start + len(_inside(text, start)) + 2 :]
    return text


def _items(text):
    """Split at the commas that are in no brackets."""
    items, depth = [""], 0
    for letter in re.sub(r"[-=]>", "\u2192", text):
        depth += (letter in "({[<") - (letter in ")}]>")
        if letter == "," and not depth:
            items.append("")
        else:
            items[-1] += letter
    return [" ".join(item.split()) for item in items if item.strip()]


def _calls(arguments, spelled):
    """One fact for each number of arguments that may be given."""
    items = _items(arguments)
    least = sum("=" not in item and "?:" not in item for item in items)
    words = [spelled(item.split("=")[0].strip()) for item in items]
    return [f"takes ({', '.join(words[:count])})" for count in range(least, len(items) + 1)]


def c_surface(text):
    surface = {name: [] for name in re.findall(r"#define (EDGEUQ_\w+) +\S", text)}
    surface |= {name: [] for name in re.findall(r"typedef struct \w+ (\w+);", text)}
    for body, name in re.findall(r"typedef enum\s*\w*\s*\{(.*?)\}\s*(\w+);", text, re.S):
        surface[name], value = [], -1
        for constant, _, given in (item.partition("=") for item in _items(body)):
            value = int(given, 0) if given else value + 1
            surface[name].append(f"{constant.strip()} is {value}")
    # Places are kept as well as names, since dart:ffi and its like read a struct by its layout.
    for body, name in re.findall(r"typedef struct\s*\w*\s*\{(.*?)\}\s*(\w+);", text, re.S):
        lines = re.findall(r"((?:const )?\w+) ([^;]+);", body)
        fields = [f"{kind} {field}" for kind, names in lines for field in _items(names)]
        surface[name] = [f"field {place} is {field}" for place, field in enumerate(fields)]
    functions = r"((?:const )?\w+ \*?)(edgeuq_\w+)\(([^;]*)\);"
    for result, name, arguments in re.findall(functions, text):
        calls = _calls(arguments, lambda item: re.sub(r"\s*\w+$", "", item))
        surface[name] = [f"gives {result.strip()}", *calls]
    return surface


def typescript_surface(web):
    """What screener.ts exports, wherever it is declared."""
    sources = [path for path in web.rglob("*.ts") if "node_modules" not in path.parts]
    text, entry = _code(sources), _code(p for p in sources if p.name.split(".")[0] == "screener")
    names = re.findall(r"^export (?:declare )?(?:class|interface|type) (\w+)", entry, re.M)
    for listed in re.findall(r"^export (?:type )?\{(.*?)\}", entry, re.M | re.S):
        names += [item.split()[-1] for item in _items(listed)]
    surface = {name: [] for name in names}
    for name in names:
        if union := re.search(rf"\btype {name} =([^;]*);", text):
            surface[name] = [f"may be {value}" for value in re.findall(r'"\w+"', union[1])]
        if not (found := re.search(rf"\b(?:class|interface) {name}\b([^{{]*)\{{", text)):
            continue
        body = _without_bodies(_inside(text, found.end() - 1))
        member = r"^  (static )?(?:async |readonly )*(get )?(\w+)(?:<\w+>)?(\(|\??:)"
        for part in re.finditer(member, body, re.M):
            facts = ["is static" if part[1] else "is of an instance"]
            if part[4] == "(" and not part[2]:
                facts += _calls(_inside(body, part.end() - 1), lambda item: "_")
            else:
                facts.append("is read")
            surface[f"{name}.{part[3]}"] = facts
        if "Measures" in found[1]:
            for measure in re.findall(r'"(\w+)"', re.search(r"MEASURES = \[.*?\]", text)[0]):
                surface[f"{name}.{measure}"] = ["is of an instance", "is read"]
    return surface


def kotlin_surface(text):
    surface = {f"package {name}": [] for name in re.findall(r"^package (\S+)", text, re.M)}
    public = r"(?:@\w+\s+)*(?:(?:public|override|open|data|enum)\s+)*"

    def add_functions(pattern, source, prefix):
        for found in re.finditer(pattern + public + r"fun ([\w.]+)\(", source, re.M):
            calls = _calls(_inside(source, found.end() - 1), str)
            surface.setdefault(prefix + found[1], []).extend(calls)

    add_functions("^", text, "")
    for found in re.finditer(rf"^({public})class (\w+) *", text, re.M):
        name, rest = found[2], text[found.end() :]
        arguments = _inside(rest, 0) if rest[0] == "(" else ""
        after = rest[len(arguments) + 2 * (rest[0] == "(") :]
        opening = re.match(r"[^\n{]*\{", after)
        body = _inside(after, opening.end() - 1) if opening else ""
        if "enum" in found[1]:
            surface[name] = [f"has {value}" for value in _items(body.split(";")[0])]
            continue
        # An app reads the data classes, and does not build them.
        calls = _calls(arguments, lambda item: item.split("val ")[-1])
        surface[name] = [] if "data" in found[1] else calls
        surface[name] += [
            f"is a {base}" for base in re.findall(r"\w+(?=\(| \{)", after.split("\n")[0])
        ]
        body = _without_bodies(body)
        for value, kind in re.findall(r"(?<!private )val (\w+): (\w+(?:<.*?>)?\??)", arguments):
            surface[f"{name}.{value}"] = [f"is a {kind}"]
        surface |= {f"{name}.{v}": [] for v in re.findall(rf"^ +{public}val (\w+)", body, re.M)}
        add_functions("^ +", body, f"{name}.")
    return surface


def swift_surface(text):
    surface = {}
    for found in re.finditer(r"public (?:final )?(?:class|struct|enum) (\w+)[^{]*\{", text):
        name, body = found[1], _without_bodies(_inside(text, found.end() - 1))
        cases = re.findall(r"^\s*case (.*)", body, re.M)
        surface[name] = [f"has {case}" for line in cases for case in _items(line)]
        for names, kind in re.findall(r"public (?:let|var) ([\w, ]+): ([^\n=]+)", body):
            surface |= {f"{name}.{value}": [f"is a {kind.strip()}"] for value in _items(names)}
        for call in re.finditer(r"public (?:convenience )?(?:func )?(\w+)\(", body):
            arguments = _inside(body, call.end() - 1)
            calls = _calls(arguments, lambda item: re.sub(r"^(\w+) \w+:", r"\1:", item))
            surface.setdefault(f"{name}.{call[1]}", []).extend(calls)
    return surface
