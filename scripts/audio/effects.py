"""The sounds of the table and the buttons. All notes are in C major, like the music."""

from __future__ import annotations

from scripts.audio.instruments import bell, breath, bubble, harp, marimba, run, whistle, wood
from scripts.audio.waves import RATE, SOUNDS, Wave, fade, hertz, in_room, level, mix, save, trim

# Loudness in dBFS: the more often a sound is heard, the quieter it is.
FAINT, SOFT, PLAIN, FESTIVE = -34, -27, -22, -18


def _handling() -> dict[str, tuple[int, Wave]]:
    """Dry sounds of things that are touched."""
    return {
        "tap": (SOFT, mix((0, wood(784, 0.018)), (0, 0.5 * bubble(420, 0.06)))),
        "focus": (FAINT, bubble(620, 0.045)),
        "tick": (FAINT, wood(1250, 0.007)),
        "pick": (SOFT, mix((0, 0.5 * wood(900, 0.008)), (0.008, bubble(360, 0.1)))),
        "place": (PLAIN, mix((0, wood(540)), (0, 0.8 * wood(190, 0.028)), (0.05, 0.2 * wood(680)))),
        "rotate": (SOFT - 3, mix((0, 0.6 * wood(820, 0.007)), (0.045, wood(1040, 0.009)))),
        "remove": (SOFT, mix((0, 0.6 * wood(700, 0.009)), (0.01, whistle(0.14, [620, 300])))),
        "flip": (SOFT, mix((0, breath(0.16, [600, 1700])), (0.14, 0.8 * wood(740)))),
        "swish": (FAINT + 2, breath(0.3, [450, 1300, 700])),
        "pawn": (PLAIN - 2, mix((0, wood(392, 0.03)), (0.07, 0.4 * wood(523, 0.022)))),
        "stack": (PLAIN - 2, mix((0, 0.5 * wood(760)), (0.03, wood(440)), (0.03, wood(230, 0.02)))),
        "pop": (SOFT, mix((0, bubble(300, 0.07)), (0.05, 0.5 * breath(0.14, [1400, 500])))),
        "munch": (
            PLAIN - 3,
            mix(*((0.11 * bite, bubble(210 + 45 * bite, 0.08)) for bite in range(3))),
        ),
        "sticker": (SOFT, mix((0, 0.5 * breath(0.07, [1200, 2400])), (0.05, bubble(520, 0.09)))),
        "paint": (SOFT, mix((0, 0.7 * breath(0.2, [1500, 600])), (0.04, bubble(260, 0.16)))),
        "dice-1": (PLAIN - 3, mix((0, wood(1120, 0.009)), (0, 0.6 * wood(260)))),
        "dice-2": (PLAIN - 3, mix((0, wood(1370, 0.008)), (0.002, 0.6 * wood(300)))),
        "dice-3": (PLAIN - 3, mix((0, wood(940, 0.01)), (0.001, 0.6 * wood(235)))),
    }


def _signals() -> dict[str, tuple[int, Wave]]:
    """A few notes: rising for yes, falling for no."""
    points = enumerate(["C5", "D5", "E5", "F5", "G5", "A5", "B5", "C6"], 1)
    return {
        "back": (SOFT, run(marimba, "G4 C4", 0.07)),
        "undo": (SOFT, run(marimba, "E5 C5", 0.06)),
        "confirm": (PLAIN, run(marimba, "G4 C5 E5", 0.055)),
        "refuse": (PLAIN - 2, mix((0, run(marimba, "D4 B3", 0.12)), (0, 0.4 * wood(210, 0.02)))),
        "warn": (PLAIN - 1, run(marimba, "A4 F4 - A4 F4", 0.1)),
        "hint": (PLAIN - 3, run(bell, "G5 D6 G6", 0.08)),
        "coin": (SOFT, run(bell, "G5 C6", 0.06)),
        "count": (PLAIN, mix((0, marimba(hertz("G4"))), (0, 0.5 * wood(784)))),
        "go": (PLAIN + 2, mix((0, run(marimba, "C5 E5 G5", 0.02)), (0, bell(hertz("C6"))))),
        "time-up": (PLAIN + 2, mix((0, whistle(0.5, [1050, 1050, 520])), (0, bell(hertz("C5"))))),
        "doubles": (
            PLAIN,
            mix((0, run(marimba, "G4 G4 - C5 C5", 0.085)), (0.43, bell(hertz("E6")) / 2)),
        ),
        **{
            f"point-{count}": (
                PLAIN - 1,
                mix((0, marimba(hertz(note))), (0, bell(hertz(note)) / 5)),
            )
            for count, note in points
        },
    }


def _fanfares() -> dict[str, tuple[int, Wave]]:
    close = mix(
        (0, run(marimba, "C4 E4 G4 C5 E5 G5", 0.055)),
        (0.33, 0.6 * run(bell, "C6 E6", 0.07)),
        (0, 0.4 * harp(hertz("C3"))),
    )
    win = mix(
        (0, run(marimba, "G4 C5 E5 G5 - E5 F5 A5 - G5 B5 - C6", 0.115)),
        (0.115, 0.35 * run(harp, "C3 G3 E4", 0.02)),
        (0.69, 0.3 * run(harp, "F4 A4 - - - - - - - - - - D4 G4", 0.028)),
        (1.38, 0.45 * run(harp, "C3 G3 E4 C5", 0.025)),
        (1.38, 0.4 * run(bell, "C6 E6 G6 C7", 0.09)),
    )
    cheer = mix(
        (0, 0.5 * run(harp, "C4 D4 E4 G4 A4 C5 D5 E5", 0.035)),
        (0.28, run(marimba, "G5 - E5 G5 C6", 0.09)),
        (0.64, 0.45 * run(bell, "E6 G6 E6 C7", 0.08)),
    )
    draw = mix(
        (0, run(marimba, "E5 C5 D5 G4 - C5", 0.17)), (0.85, 0.4 * run(harp, "C3 G3 D4", 0.04))
    )
    return {
        "close": (FESTIVE - 1, close),
        "win": (FESTIVE, win),
        "cheer": (FESTIVE - 1, cheer),
        "draw": (PLAIN + 1, draw),
    }


def main() -> None:
    for sounds, wet in (_handling(), 0.03), (_signals(), 0.05), (_fanfares(), 0.07):
        for name, (decibels, wave) in sounds.items():
            # Long, faint tails would only keep the mixer's channels busy.
            short = trim(in_room(wave, wet), floor=0.01)
            rounded = fade(short, 0.0005, len(short) / RATE / 3)
            save(SOUNDS / f"{name}.ogg", level(rounded, decibels))


if __name__ == "__main__":
    main()
