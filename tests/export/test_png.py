import random
import tracemalloc
from io import BytesIO

import pytest
from PIL import Image

from deckforge._export.png import PngRequest, batches, encode_png, write_pngs
from deckforge._model.paint import Color
from support.frames import box, page


def greys(count, pixels=(8, 8)):
    return [PngRequest(page(box(0, 0, 100, 100, Color(*[n / 255] * 3))), pixels, 72) for n in range(count)]


@pytest.mark.parametrize("samples", [b"\1\2\3" * 6000, random.Random(1).randbytes(18000)], ids=["flat", "noisy"])
def test_pixels_resolution_and_credit_read_back(samples):
    data = encode_png(samples, (150, 40), 300, "Émoji")
    Image.open(BytesIO(data)).verify()
    image = Image.open(BytesIO(data))
    assert (image.mode, image.size, image.tobytes()) == ("RGB", (150, 40), samples)
    assert (image.info["dpi"], image.info["Copyright"]) == (pytest.approx((300, 300), abs=0.01), "Émoji")


def test_each_file_is_its_own_frame():
    assert [Image.open(BytesIO(data)).getpixel((4, 4))[0] for data in write_pngs(greys(16))] == list(range(16))


def test_a_batch_is_a_few_images_and_fewer_large_ones():
    assert list(batches(greys(35))) == [range(16), range(16, 32), range(32, 35)]
    assert list(batches(greys(5, (4000, 4000)))) == [range(2), range(2, 4), range(4, 5)]


def test_memory_holds_the_pixels_of_a_few_images_however_many_there_are():
    requests = greys(40, (600, 600))
    write_pngs(requests[:1])
    tracemalloc.start()
    try:
        write_pngs(requests)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 8 * 600 * 600 * 3
