"""Bring every catalogue in assets/languages up to date with the code, and list what is left to translate.

It exits with 1 if any message is missing, stale, or has other blanks than its English.
"""

import argparse
import sys

from babel import Locale, UnknownLocaleError
from babel.messages.pofile import PoFileError

from game.host.desktop.languages import FOLDER
from tools.languages import catalogues, extract
from tools.web import BUILD

_LISTED = 30


def language_code(text: str) -> str:
    try:
        return str(Locale.parse(text.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"{text!r} is not a language's code, such as tr or pt_BR") from None


def main() -> int:
    parser = argparse.ArgumentParser(prog="languages", description=__doc__)
    parser.add_argument("codes", nargs="*", type=language_code, metavar="CODE", help="only these; new or not")
    parser.add_argument("--check", action="store_true", help="change no file")
    asked = parser.parse_args()
    try:
        template = extract.template()
    except extract.NotAMessage as error:
        sys.exit(str(error))
    if not asked.check:
        catalogues.write(BUILD / "messages.pot", template)
    print(f"The game has {len(template)} messages.")
    wrong = False
    for path in [FOLDER / f"{code}.po" for code in asked.codes] or sorted(FOLDER.glob("*.po")):
        try:
            if not asked.check:
                catalogues.update(path, template)
            faults = list(catalogues.faults(catalogues.read(path), template))
        except (OSError, ValueError, PoFileError) as error:
            faults = [f"it cannot be read: {error}"]
        for fault in faults[:_LISTED]:
            print(f"{path.name}: {fault}")
        print(f"Faults in {path.name}: {len(faults)}")
        wrong = wrong or bool(faults)
    return int(wrong)


if __name__ == "__main__":
    sys.exit(main())
