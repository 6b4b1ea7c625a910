"""Kills, full disks, read-only files and crowds, in the middle of random play. Each runs in forks of this process.

A mishap is a function of a game, a call on it, and the seconds that the call takes. It says how the call ended.
"""

import logging
import os
import resource
import shutil
import signal
import sqlite3
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

from tests.suite.random_play import Call, calls, entries, play_cells, start
from whitecell import Refusal, SavedGame, verify

DONE, FAULT, REFUSED = 0, 1, 2
NOBODY = 65534


def forked(work):
    """Start the work in a child, whose exit status is that of a command."""
    if child := os.fork():
        return child
    status = FAULT
    try:
        logging.disable()
        work()
        status = DONE
    except Refusal as refusal:
        status = REFUSED if refusal.advice and "damaged" not in refusal.cause else FAULT
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(status)


def ending(child):
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status != FAULT
    return {DONE: "acknowledged", REFUSED: "refused"}.get(status, "killed")


def held(game):
    return entries(game), play_cells(game), [game.reports(side) for side in game.status().sides]


def _cap_files(size, action):
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGXFSZ, action)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def _die_after(seconds):
    """With no handler, the kernel ends the process wherever it is, as SIGKILL does."""
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_REAL, max(seconds, 1e-6))


def kill_at_any_moment(game, call, seconds, random):
    delay = random.uniform(0, 2 * seconds)
    return ending(forked(lambda: (_die_after(delay), call.on(game))))


def kill_in_the_commit(game, call, seconds, random):
    connect, delay = sqlite3.connect, 10 ** random.uniform(-4.5, -2.5)

    def watched(*args, **named):
        db = connect(*args, **named)
        db.set_trace_callback(lambda statement: statement == "COMMIT" and _die_after(delay))
        return db

    return ending(forked(lambda: (setattr(sqlite3, "connect", watched), call.on(game))))


def kill_at_a_byte(game, call, seconds, random):
    """The first write that passes a place in the journal or the game is cut off there, and is fatal."""
    place = round(game.path.stat().st_size * random.uniform(0.3, 1))
    return ending(forked(lambda: (_cap_files(place, signal.SIG_DFL), call.on(game))))


def file_size_limit(game, call, seconds, random):
    place = round(game.path.stat().st_size * random.uniform(0, 1.2))
    return ending(forked(lambda: (_cap_files(place, signal.SIG_IGN), call.on(game))))


def full_disk(game, call, seconds, random):
    """For a game on a small disk of its own, which is filled but for a random few pages."""
    filler = game.path.with_name("filler")
    filler.write_bytes(bytes(max(shutil.disk_usage(filler.parent).free - 4096 * random.randint(0, 20), 0)))
    try:
        return ending(forked(lambda: call.on(game)))
    finally:
        filler.unlink()


def read_only(game, call, seconds, random):
    """The file or its folder. The game can still be read. Its folder must be one that any user can reach."""
    folder = game.path.parent
    modes = random.choice([(0o444, 0o777), (0o666, 0o555)])

    def work():
        if not os.geteuid():  # nothing is read-only to root
            os.setuid(NOBODY)
        try:
            held(game)
        except Refusal as refusal:
            raise AssertionError from refusal
        call.on(game)

    for path, mode in zip((game.path, folder), modes, strict=True):
        path.chmod(mode)
    try:
        assert ending(forked(work)) == "refused"
    finally:
        game.path.chmod(0o644)
        folder.chmod(0o755)
    return "refused"


def _moves(name, folder, seed):
    """Games in random play, each with its next orders, resolve or rewind. A rewind is then itself rewound."""
    for number in count(seed * 1000):
        game = start(name, folder / f"{name}{number}", number)
        for call in calls(game, number, steps=4):
            if call.method == "event":
                call.on(game)
                continue
            yield game, call
            if call.method == "resolve":
                now = entries(game)
                yield game, Call("rewind", (Random(now).randrange(1, now),), {})
                game.rewind(now)


def suffer(name, mishap, times, folder, spare, seed=1):
    """Play until so many calls have been cut short, and count where each was. `spare` is a folder for a twin."""
    random, ends = Random(seed), Counter()
    for tried, (game, call) in enumerate(_moves(name, folder, seed)):
        if sum(number for (_, end), number in ends.items() if end != "acknowledged") == times:
            return ends
        assert tried < 10 * times + 20, "the mishap seldom happens"
        twin, before, file = SavedGame(shutil.copy(game.path, spare / "twin")), held(game), game.path.read_bytes()
        began = time.perf_counter()
        call.on(twin)
        end = mishap(game, call, time.perf_counter() - began, random)
        journal, written = Path(f"{game.path}-journal").exists(), game.path.read_bytes() != file
        after = held(twin)
        assert held(game) in {"acknowledged": [after], "refused": [before], "killed": [before, after]}[end]
        for path in (game.path, *sorted(folder.glob(f"{game.path.name}.backups/*.whitecell"))[-1:]):
            assert verify(path).verdict == "consistent"
        if end == "killed":
            end = [["before any write", "after the commit"], ["in the journal", "with the file half written"]][journal][
                written
            ]
        ends[call.method, end] += 1
        if held(game) == before:
            call.on(game)
            assert held(game) == after
    raise AssertionError


def at_once(works):
    """How each ended, when all are let go together."""
    gate, opener = os.pipe()
    children = [forked(lambda work=work: (os.read(gate, 1), work())) for work in works]
    os.write(opener, bytes(len(children)))
    ends = [ending(child) for child in children]
    os.close(gate)
    os.close(opener)
    return ends


def crowd(name, folder, seed=1, writers=20):
    """Many send orders and messages at once, then all resolve the same step, and then all start the same file."""
    game, orders = start(name, folder / f"{name}-crowd{seed}", seed), []
    for call in calls(game, seed, steps=200):
        if call.method == "resolve" and orders:
            break
        orders += [call] * (call.method == "orders")
        call.on(game)
    side, logged, step = game.status().sides[0], entries(game), game.status().step
    sent = [
        orders[number // 2 % len(orders)] if number % 2 else Call("message", (f"<{number}>",), {"side": side})
        for number in range(writers)
    ]
    assert set(at_once([lambda each=each: each.on(game) for each in sent])) == {"acknowledged"}
    new = game.log()[logged:]
    assert Counter((entry.kind, *entry.by) for entry in new) == Counter(
        (each.method, each.named["side"]) for each in sent
    )
    assert all(each.args[0] in str(new) for each in sent if each.method == "message")
    assert at_once([lambda: game.resolve(*call.args, step=step)] * writers).count("acknowledged") == 1
    assert entries(game) == logged + writers + 1
    assert verify(game.path).verdict == "consistent"
    fresh = folder / f"{name}-new{seed}"
    assert at_once([lambda: start(name, fresh, seed)] * writers).count("acknowledged") == 1
    assert verify(fresh).verdict == "consistent"
