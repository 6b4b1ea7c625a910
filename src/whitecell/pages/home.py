"""The home page, and a game's rules and player aid."""

from whitecell.engine.working import Basis
from whitecell.pages.answers import work_out
from whitecell.pages.controls import option_controls
from whitecell.pages.drawing import page
from whitecell.pages.exchange import Request, Response
from whitecell.pages.own_rules import house_for, rules_posted, setup_for
from whitecell.pages.routes import route
from whitecell.pages.site import Site
from whitecell.study.player_aid import has_player_aid, player_aid
from whitecell.umpire.registry import game_named, game_names
from whitecell.umpire.rulebook import rules_of


@route("GET", "/")
def home(request: Request, site: Site) -> Response:
    games = [game_named(name) for name in game_names()]
    return page("home", games=games, printable=has_player_aid, on_device=site.on_device)


@route("GET", "/alone")
def alone(request: Request, site: Site) -> Response:
    site.require_may_start(request.token)
    return page("alone", games=[game for game in map(game_named, game_names()) if game.automatic_at])


@route("GET", "/rules/{name}")
def rules(request: Request, site: Site, name: str) -> Response:
    game = game_named(name)
    return page("rules", game=game, bases=list(Basis), rules=rules_of(game, house=house_for(request, site, game)))


@route("GET", "/aid/{name}")
def aid(request: Request, site: Site, name: str) -> Response:
    game = game_named(name)
    made = work_out(request.work, player_aid, game.name, **rules_posted(request, site, game))
    return page(
        "player_aid", game=game, aid=made, options=option_controls(setup_for(request, site, game), request.values)
    )
