from pathlib import Path

from game.rules.outfit import Dye, Kind
from game.storage.files.save_store import SaveStore
from game.storage.gallery import Gallery, creation_record, read_creation
from game.storage.records import load_record, read_record, write_record

SAMPLE = Path(__file__).parents[1] / "samples" / "creation.palago"


def test_the_sample_opens_and_is_written_back_as_it_was():
    creation = read_creation(load_record(SAMPLE), print)
    assert creation.outfit.paints[0].dye is Dye.PINK
    assert Kind.CROWN in [sticker.kind for sticker in creation.outfit.stickers]
    assert write_record(creation_record(creation)) == SAMPLE.read_text(encoding="utf-8")


def test_unknown_and_faulty_headers_are_kept():
    faults = []
    record = read_record("game: picture\nby: Ada\npaint-1: mauve\n0,0@12")
    notes = creation_record(read_creation(record, faults.append)).notes
    assert (notes["by"], notes["faulty-paint-1"], len(faults)) == ("Ada", "mauve", 1)


def test_a_new_creation_does_not_take_the_place_of_a_deleted_one():
    gallery, creation = Gallery(SaveStore(None)), read_creation(load_record(SAMPLE), print)
    deleted = gallery.add(creation)
    gallery.discard(deleted)
    new = gallery.add(creation)
    assert gallery.restore(deleted)
    assert gallery.newest_first() == [new, deleted]
