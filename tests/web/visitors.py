from fastapi.testclient import TestClient


class Visitor(TestClient):
    """Someone with a browser's cookies and, if they have a link, its token for the API."""

    def __init__(self, app, token=None):
        super().__init__(
            app, base_url="http://127.0.0.1", headers={"Authorization": f"Bearer {token}"} if token else {}
        )
        self.token = token
        self.home = self.get(f"/join/{token}").url.path if token else "/"

    def act(self, action, acting_as=None, **body):
        return self.post(f"/api/seat/{action}", json=body, params={"as": acting_as} if acting_as else {})


def seat_everyone(app, game):
    """Visitors to a saved game in the server's folder, by side. Whoever runs it is under None."""
    return {link.side: Visitor(app, link.token) for link in app.state.site.links.of_game(game.path.name)}
