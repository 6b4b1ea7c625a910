"""An evening of Twilight: 2000: a ruling, and then a scene behind the screen."""

import re

from scripts.pictures.studio import Studio
from tests.web.browsing import follow, press


def take(studio: Studio) -> None:
    studio.shoot(studio.phone("/ask/t2k/detect?sensor=radar&target=F-117A&asset=14&aspect=front"))
    studio.shoot(studio.phone("/ask/t2k/listen?hours=3&elint=3&asset=6&code=hopping"))
    studio.save("t2k-rulings")

    game, seat = studio.game("t2k")
    game.event("aspect", {"unit": "Ghost", "aspect": "bottom"})
    game.resolve(dice=[1] * 4)
    referee = seat()
    studio.shoot(referee)
    follow(referee, re.compile("Battery by radar against Ghost"))
    studio.shoot(referee)
    press(referee, "Lock on by radar")
    studio.shoot(seat("Raiders"))
    studio.save("t2k-scene")
