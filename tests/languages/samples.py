"""A few words of two languages, as their catalogues would hold them."""

_HEAD = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"
"""
WORDS = {
    "ta": {"Settings": "அமைப்புகள்", "History": "கொண்டு விளையாடும்", "Downloading…": "பதிவிறக்குகிறது…"},
    "tr": {"Settings": "Ayarlar", "Downloading…": "İndiriliyor…</script>"},
}


def write_samples(folder):
    for code, words in WORDS.items():
        entries = "".join(f'\nmsgid "{english}"\nmsgstr "{own}"\n' for english, own in words.items())
        (folder / f"{code}.po").write_text(_HEAD + entries, encoding="utf-8")
