"""Makes the pictures in docs/images, or with --sheet a contact sheet of every screen."""

import argparse
from pathlib import Path

from game.ui.theme import THEMES
from tools.languages.made_up import WithMadeUp
from tools.pictures import contact_sheet, film, shop_window


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh tool pictures", description=__doc__)
    parser.add_argument("--sheet", type=Path, nargs="?", const=Path("build/screens"), metavar="FOLDER")
    parser.add_argument("--theme", choices=THEMES, default="pavilion", help="for the sheet")
    parser.add_argument("--larger-text", action="store_true", help="for the sheet")
    parser.add_argument("--language", default="en", choices=["en", *WithMadeUp("long").codes])
    args = parser.parse_args()
    if args.sheet:
        print(
            f"Wrote {contact_sheet.make(args.sheet, args.theme, args.language, larger_text=args.larger_text)}"
        )
        return
    folder = Path("docs/images")
    shop_window.make(folder)
    film.make(folder / "play.gif")
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
