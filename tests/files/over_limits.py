"""Commands that are each just past a limit, or far past it. GAME stands for a game of Global Thunder."""

import json
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl

ROWS = 200_001
SHIP = '{"name": "Ajax"}'
OBJECT = {"name": "Depot", "side": "Red", "class": "port", "position": "12.10N 62.20E"}


class Over(NamedTuple):
    command: str  # {} stands for the file
    says: str
    suffix: str = "yaml"
    content: object = lambda: ""


def zipped(parts, over=b""):
    """An archive with these parts, and the rest of another's."""
    with ZipFile(made := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as book:
        if over:
            parts = {name: ZipFile(BytesIO(over)).read(name) for name in ZipFile(BytesIO(over)).namelist()} | parts
        for name, part in parts.items():
            book.writestr(name, part)
    return made.getvalue()


def workbook(rows):
    """From each row's number, and its text by the column's letters."""
    openpyxl.Workbook().save(empty := BytesIO())
    xml = "".join(
        f'<row r="{n}">'
        + "".join(f'<c r="{at}{n}" t="inlineStr"><is><t>{text}</t></is></c>' for at, text in cells.items())
        + "</row>"
        for n, cells in rows
    )
    return zipped(
        {"xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{xml}</sheetData></worksheet>"}, empty.getvalue()
    )


def ods(rows, columns):
    """One cell, repeated."""
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" office:value-type="float" office:value="1"/>'
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<content><table:table table:name="A">{row}</table:table></content>',
        }
    )


def _strike(ships, planes):
    flights = [{"name": f"F{n}", "planes": each, "attack": "dive"} for n, each in enumerate(planes)]
    return json.dumps({"ships": [{"name": f"S{n}"} for n in range(ships)], "flights": flights})


def _satellites(count):
    return "satellites:\n" + "".join(
        f"- {{name: KH-12 {n}, side: Red, orbit: 1, elevation: 2}}\n" for n in range(count)
    )


_HEAD = (1, dict(zip("ABCD", OBJECT, strict=True)))
_ROW = dict(zip("ABCD", OBJECT.values(), strict=True))
_WORLD, _ROWS = "event GAME world {}", "limit of 200,000"
OVER = {
    "20 MB": Over(_WORLD, "limit of 20 MB", content=lambda: "#" * 20_000_001),
    "51 levels": Over(_WORLD, "limit of 50 levels", content=lambda: "objects: " + "[" * 51 + "]" * 51),
    "a million levels": Over(_WORLD, "limit of 50 levels", "json", lambda: '{"objects": ' + "[" * 10**6),
    "ten million numbers": Over(_WORLD, "over the limit", "json", lambda: '{"objects": [' + "1," * 9_999_900 + "1]}"),
    "lists of lists": Over(_WORLD, "limit of 3,000,000", content=lambda: "objects:\n" + f"- [{'1,' * 999}]\n" * 9000),
    "1,001 aircraft": Over("cas strike {}", "limit of 1,000", "json", lambda: _strike(1, [500, 501])),
    "201 ships": Over("cas strike {}", "limit of 200", "json", lambda: _strike(201, [1])),
    "a million ships": Over(
        "cas strike {}", "limit of 200", "json", lambda: f'{{"ships": [{f"{SHIP}," * 10**6}{SHIP}]}}'
    ),
    "100,000 ships, YAML": Over("cas strike {}", "limit of 200", content=lambda: "ships:\n" + f"  - {SHIP}\n" * 10**5),
    "100,000 ships, CSV": Over(
        "cas strike {}", "limit of 200", "csv", lambda: "name,kind\n" + "Ajax,cruiser\n" * 10**5
    ),
    "10,000 hexes": Over("sfb fire --firer 1.1 --target 10000.1", "1 to 9,999"),
    "501 satellites": Over("new NEW {} --game thunder", "limit of 500", content=lambda: _satellites(501)),
    "501 satellites, added": Over("amend GAME {} --reason more", "limit of 500", content=lambda: _satellites(500)),
    "objects, YAML": Over(_WORLD, _ROWS, content=lambda: "objects:\n" + f"  - {json.dumps(OBJECT)}\n" * ROWS),
    "objects, JSON": Over("new NEW {} --game thunder", _ROWS, "json", lambda: json.dumps({"objects": [OBJECT] * ROWS})),
    "objects, CSV": Over(_WORLD, _ROWS, "csv", lambda: ",".join(OBJECT) + f"\n{','.join(OBJECT.values())}" * ROWS),
    "objects, xlsx": Over(_WORLD, _ROWS, "xlsx", lambda: workbook([_HEAD, *((n + 2, _ROW) for n in range(ROWS))])),
    "empty lines, CSV": Over(_WORLD, _ROWS, "csv", lambda: "name,class" + "\n" * 19_000_000 + "a,port"),
    "one long line, CSV": Over(_WORLD, "limit of 3,000,000", "csv", lambda: "name,class\n" + "a," * 9_000_000),
    "xlsx that unpacks hugely": Over(
        _WORLD, "limit of 120 MB", "xlsx", lambda: workbook([(1, {"A": " " * 120_000_000})])
    ),
    "a cell far below, xlsx": Over(_WORLD, _ROWS, "xlsx", lambda: workbook([_HEAD, (1_048_576, {"XFD": "x"})])),
    "a cell far across, xlsx": Over(
        _WORLD, "limit of 3,000,000", "xlsx", lambda: workbook([(1, {"A": "x", "XFD": "x"}), (9999, _ROW)])
    ),
    "repeated rows, ods": Over(_WORLD, _ROWS, "ods", lambda: ods(10**6, 2)),
    "repeated columns, ods": Over(_WORLD, "limit of 3,000,000", "ods", lambda: ods(5000, 16_000)),
    "11 years": Over("resolve GAME --weeks 574", "limit of 10 years"),
    "11 years, by date": Over("resolve GAME --to 2011-03-06", "limit of 10 years"),
}


def words_for(over, folder, game):
    content, file = over.content(), folder / f"input.{over.suffix}"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    paths = {"{}": file, "GAME": game, "NEW": folder / "new.whitecell"}
    return [str(paths.get(word, word)) for word in over.command.split()]
