"""Turns assets/locale/*.po into the JSON that the game embeds, and the words of its page.

Usage: catalogues.py SOURCE_FOLDER OUTPUT_FOLDER
"""

import gettext
import io
import json
import re
import subprocess
import sys
from pathlib import Path

# Every language's plural rule comes round by the hundred, from the second on.
COUNTS = 200

Patterns = dict[str, list[str]]


def compiled(po: Path) -> gettext.GNUTranslations:
    """msgfmt checks the file, and leaves out what is marked fuzzy."""
    mo = subprocess.run(["msgfmt", "--check", "-o", "-", po], check=True, stdout=subprocess.PIPE)
    return gettext.GNUTranslations(io.BytesIO(mo.stdout))


def patterns_in(language: gettext.GNUTranslations) -> Patterns:
    patterns: Patterns = {}
    for key, pattern in vars(language)["_catalog"].items():
        if key:
            patterns.setdefault(key if isinstance(key, str) else key[0], []).append(pattern)
    return patterns


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def main(source: Path, output: Path) -> None:
    scripts = "".join(path.read_text("utf-8") for path in sorted(source.glob("web/app/*.js")))
    on_the_page = re.findall(r"""\btr\((['"])(.*?)\1""", scripts)
    names: dict[str, str] = {}
    page_words: dict[str, dict[str, str]] = {}
    output.mkdir(exist_ok=True)
    for po in sorted(source.glob("assets/locale/*.po")):
        language = compiled(po)
        names[po.stem] = language.info()["x-language-name"]
        page_words[po.stem] = {english: language.gettext(english) for _, english in on_the_page}
        catalogue = {
            "decimal_mark": language.info()["x-decimal-mark"],
            "forms": [vars(language)["plural"](count) for count in range(COUNTS)],
            "patterns": patterns_in(language),
        }
        (output / f"{po.stem}.json").write_text(as_json(catalogue), "utf-8")
    (output / "names.json").write_text(as_json(names), "utf-8")
    (output / "page-words.js").write_text(f"export default {as_json(page_words)};\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
