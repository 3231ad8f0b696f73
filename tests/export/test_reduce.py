import os
import random
import threading
import tracemalloc
from io import BytesIO

import pikepdf
import pytest
from PIL import Image, ImageDraw, ImageStat

import deckforge
from deckforge._export.pdf import write_pdf
from deckforge._model.diagnostic import Fault
from deckforge._model.document import Document, Sheet
from deckforge._model.frame import Frame, Group, Picture
from deckforge._model.geometry import Matrix, Rect, scale
from deckforge._read.bitmap import read_bitmap
from support.faces import trial_files

INCH = Rect(0, 0, 72, 36)


@pytest.fixture
def saved(tmp_path):
    def saved(image, name="picture.png", **options):
        image.save(tmp_path / name, **options)
        return read_bitmap(tmp_path / name)

    return saved


def printed(*pages):
    return write_pdf(Document("Test", "en", [Sheet(Frame(200, 200, [item])) for item in pages], max_dpi=600))


def pictures(pdf):
    """Each mask comes before its picture."""
    with pikepdf.open(BytesIO(pdf)) as document:
        streams = [one for one in document.objects if isinstance(one, pikepdf.Stream) and "/Width" in one]
        masks = {one.SMask.objgen for one in streams if "/SMask" in one}
        parts = [part for one in streams if one.objgen not in masks for part in (one.get("/SMask"), one)]
        return [pikepdf.PdfImage(part).as_pil_image().copy() for part in parts if part is not None]


@pytest.mark.parametrize(
    ("transforms", "expected"),
    [
        ([scale(1)], (600, 300)),
        ([scale(1), scale(1.5), scale(0.1)], (900, 450)),
        ([Matrix(0, 1, -1, 0, 50, 0)], (600, 300)),
        ([scale(-1, 1.5)], (900, 450)),
        ([scale(1.95)], (1200, 600)),
        ([scale(1), scale(2.5)], (1200, 600)),
        ([scale(1e-5)], (1, 1)),
    ],
)
def test_the_largest_use_decides(saved, transforms, expected):
    frame = Frame(72, 36, [Picture(saved(Image.new("RGB", (1200, 600), "red")), INCH)], shared=True)
    [image] = pictures(printed(*(Group(frame, transform) for transform in transforms)))
    assert (image.size, image.getpixel((0, 0))) == (expected, (255, 0, 0))


@pytest.mark.parametrize("orientation", [1, 6])
def test_a_photograph_stays_an_upright_jpeg(saved, orientation):
    image, exif = Image.new("RGB", (2600, 1300), "white"), Image.Exif()
    image.paste("red", (0, 0, 400, 400))
    exif[0x0112] = orientation
    stored = image.transpose(Image.Transpose.ROTATE_90) if orientation == 6 else image
    pdf = printed(Picture(saved(stored, "picture.jpg", exif=exif), INCH))
    [small] = pictures(pdf)
    assert b"/DCTDecode" in pdf
    assert small.size == (600, 300)
    assert small.getpixel((80, 80)) == pytest.approx((255, 0, 0), abs=6)
    assert small.getpixel((105, 80)) == pytest.approx((255, 255, 255), abs=6)


@pytest.mark.parametrize("mode", ["RGBA", "LA"])
def test_fine_lines_on_a_clear_ground_keep_their_ink(saved, mode):
    image = Image.new("RGBA", (1800, 900), (255, 255, 255, 0))
    for x in range(0, 900, 5):
        ImageDraw.Draw(image).line((x, 0, x, 900), "black")
    alpha, colors = pictures(printed(Picture(saved(image.convert(mode)), INCH)))
    assert ImageStat.Stat(alpha).mean[0] == pytest.approx(255 / 10, abs=1)
    assert ImageStat.Stat(colors.convert("L"), alpha).extrema == [(0, 0)]
    assert colors.convert("L").getpixel((500, 100)) == 255


def test_only_home_is_reduced(make_game, tmp_path):
    file = BytesIO()
    Image.new("RGB", (1000, 1000), "red").save(file, "PNG")
    front = "{stack: [{image: red.png, width: 1in, height: 1in}]}"
    game = make_game(trial_files(front, files={"art/red.png": file.getvalue()}))
    for target, side in ("home", 600), ("press", 1000):
        result = deckforge.build(game, out=tmp_path / target, papers=["a4"], targets=[target])
        pdf = next(path for path in result.files if path.suffix == ".pdf")
        assert [image.size for image in pictures(pdf.read_bytes())] == [(side, side)]


def many(saved, side):
    noise = (random.Random(seed).randbytes(side * side) for seed in range(20))
    images = (Image.frombytes("L", (side, side), samples) for samples in noise)
    return [Picture(saved(image, f"{n}.png", compress_level=0), Rect(0, 0, 72, 72)) for n, image in enumerate(images)]


def test_the_same_bytes_on_any_number_of_cores(saved, monkeypatch):
    pages, files = many(saved, 40), set()
    for cores in 1, 4:
        monkeypatch.setattr(os, "sched_getaffinity", lambda _, cores=cores: range(cores), raising=False)
        files.add(printed(*pages))
    assert len(files) == 1


def test_a_picture_that_changes_stops_the_build_and_its_threads(saved):
    pages, before = many(saved, 40), threading.enumerate()
    pages[3].bitmap.path.write_bytes(b"")
    with pytest.raises(Fault, match=r"3\.png changed"):
        printed(*pages)
    assert threading.enumerate() == before


def test_a_file_is_not_held_several_times_over(saved):
    pages = many(saved, 500)
    printed(pages[0])
    tracemalloc.start()
    try:
        assert len(printed(*pages)) * 1.6 > tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
