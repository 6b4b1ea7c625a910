from tests.web.test_pages import seated_at


def test_one_tick_reads_every_table_from_the_book_and_the_wave_ends_with_its_result_first(site):
    game, seats = seated_at(site, "wave", {"game": "cas", "ships": ["Ohio"], "flights": ["Stukas, planes 3, dive"]})
    attacker, umpire = seats["Attacker"], seats[None]
    assert '<option value="Stukas" selected>' in attacker.get(attacker.home).text
    game.orders({}, side="Attacker")
    form = {"step": game.status().step, "fields.book": ["", "all"]}
    assert umpire.post(f"{umpire.home}do/resolve", data=form).status_code == 200
    assert "name=target" in umpire.get(umpire.home).text
    game.resolve(dice=[2])
    page = umpire.get(umpire.home).text
    assert page.index("Wave 1 is over: 2 hits") < page.index("Ships and flights")
