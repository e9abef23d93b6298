"""Tiny fonts, built afresh. Each glyph is a different shape, so that a wrong one shows."""

import io
from functools import cache

import fontpkg
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont, newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike

from tests.kits import plain_picture

EAST_ASIAN = "日本語のカードを引くまで警戒ちょっと「」、。抽两张牌카드뽑기"
THUMB, TONE, CHEESE = "👍", "\U0001f3fd", "🧀"


def _drawn(pen, number):
    top, notch = 300 + number * 170 % 450, 150 + number * 230 % 500
    pen.moveTo((80, 0))
    for point in ((80, top), (notch, 750), (notch + 200, 200), (900, top), (900, 0)):
        pen.lineTo(point)
    pen.closePath()
    return pen


def _builder(characters, family, is_truetype=True, weight=400, italic=False, rights=0, extra=()):
    names = {ord(each): f"u{ord(each):X}" for each in characters}
    order = [".notdef", "space", *names.values(), *extra]
    builder = FontBuilder(1000, isTTF=is_truetype)
    builder.updateHead(created=2**31, modified=2**31)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap({32: "space", **names})
    pens = {name: TTGlyphPen(None) if is_truetype else T2CharStringPen(1000, None) for name in order}
    for number, name in enumerate(order[2:]):
        _drawn(pens[name], number + weight // 100 + italic)
    if is_truetype:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    else:
        builder.setupCFF(family, {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 80)) | {"space": (300, 0)})
    builder.setupHorizontalHeader(ascent=900, descent=-200)
    style = f"W{weight}{'Italic' * italic}"
    builder.setupNameTable({"familyName": family, "styleName": style, "psName": f"{family}-{style}".replace(" ", "")})
    builder.setupOS2(usWeightClass=weight, fsType=rights, usWinAscent=900, usWinDescent=200)
    builder.setupPost(italicAngle=-10 * italic)
    return builder


def _saved(font):
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


@cache
def made_font(characters="ABCH", family="Made", kind="ttf", **said):
    font = _builder(characters, family, kind != "otf", **said).font
    font.flavor = kind if kind.startswith("woff") else None
    return _saved(font)


def collection(*files):
    together = TTCollection()
    together.fonts = [TTFont(io.BytesIO(each)) for each in files]
    return _saved(together)


@cache
def emoji_font(kind="layers", joins=True):
    """The thumb is red, the cheese green, and the thumb with its tone blue."""
    builder = _builder(THUMB + TONE + CHEESE, f"Emoji {kind}", extra=["toned", "layer"])
    colours = {"u1F44D": "red", "u1F9C0": "lime", "toned": "blue"}
    if kind == "layers":
        builder.setupCOLR({name: [("layer", number)] for number, name in enumerate(colours)})
        builder.setupCPAL([[(1, 0, 0, 1), (0, 1, 0, 1), (0, 0, 1, 1)]])
    else:
        strike = Strike(ppem=32)
        # As in real bitmap fonts, no outline lies beneath, since viewers disagree on how one moves the picture.
        for name, colour in colours.items():
            builder.font["glyf"][name], builder.font["hmtx"][name] = TTGlyphPen(None).glyph(), (1000, 0)
            strike.glyphs[name] = Glyph(name, graphicType="png ", imageData=plain_picture(colour, (28, 24)))
        builder.font["sbix"] = table = newTable("sbix")
        table.strikes = {32: strike}
    if joins:
        addOpenTypeFeaturesFromString(builder.font, "feature ccmp { sub u1F44D u1F3FD by toned; } ccmp;")
    return _saved(builder.font)


@cache
def joining_font():
    """It ligates `ff`, draws `arrow-left` as a symbol, and has another `e` to follow `c`."""
    builder = _builder("abcdefilmnortw-", "Joining", extra=["ff", "arrow", "joined"])
    arrow = " ".join(f"u{ord(each):X}" for each in "arrow-left")
    features = f"feature liga {{ sub u66 u66 by ff; sub {arrow} by arrow; }} liga;"
    addOpenTypeFeaturesFromString(builder.font, features + "feature calt { sub u63 u65' by joined; } calt;")
    return _saved(builder.font)


def noto(script):
    return fontpkg.path(f"Noto Sans {script}").read_bytes()


def studio_with(folder, fonts, language="en"):
    from generator.base.files.folder import Folder
    from generator.layout.fonts_and_art import Studio

    (folder / "fonts").mkdir(exist_ok=True)
    for name, data in fonts.items():
        (folder / "fonts" / name).write_bytes(data)
    return Studio(Folder(folder), language)
