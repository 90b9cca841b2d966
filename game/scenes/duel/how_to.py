"""The duel's how-to-play."""

from game.scenes.common.how_to import Slide

SLIDES = (
    Slide("duel.how.turn", ("0,0@4 1,0@8", "2,0@12 2,-1@4", "0,1@8 1,1@12")),
    Slide("duel.how.rotate", ("0,0@4 1,0@8", "2,0@12", "2,0@4", "2,0@8")),
    Slide("duel.how.close", ("0,0@12 1,0@12 0,-1@4", "2,-1@8 1,-1@12")),
    Slide("duel.how.eye", ("0,-1@4", "1,-1@8 0,0@12")),
    Slide("duel.how.other", ("0,-1@12 1,-1@12 -1,0@8", "1,0@4 0,0@12")),
)
