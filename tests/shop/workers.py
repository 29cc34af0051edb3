"""What the race and crash tests run in other processes."""

import itertools
import multiprocessing
import os
import signal
from contextlib import contextmanager

from patterns.shop import Shop
from patterns.shop.catalog import Catalog
from patterns.shop.readers import LocalReader

if "forkserver" in multiprocessing.get_all_start_methods():
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload([__name__])  # import and train once, not once a worker
    LocalReader().prepare(Catalog([]))
else:
    processes = multiprocessing.get_context("spawn")


def run_together(target, *argument_lists):
    """Call `target(barrier, *arguments)` in a process each, and return their exit codes."""
    barrier = processes.Barrier(len(argument_lists), timeout=120)
    started = [processes.Process(target=target, args=(barrier, *a)) for a in argument_lists]
    for process in started:
        process.start()
    for process in started:
        process.join(180)
    codes = [process.exitcode for process in started]
    for process in started:
        process.kill()
    return codes


def send(barrier, database, conversation, *messages):
    with Shop.open(database) as shop:
        barrier.wait()
        for message in messages:
            shop.send(conversation, message)


def create(barrier, database, catalog):
    barrier.wait()
    with Shop.open(database, catalog=catalog) as shop:
        shop.send("a", "add a rug")


def die_during(barrier, database, conversation, message, fatal_step):
    """Be killed at the given step, counting both sides of every commit and every checkpoint.

    The sandbox commits as the shop does, so both sides of the money's moving are steps too.
    """
    shop, steps = Shop.open(database, returns=True), itertools.count()
    writing, put = shop._store.database.writing, shop._saver.put

    def step():
        if next(steps) == fatal_step:
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    @contextmanager
    def mortal_writing():
        with writing() as db:
            yield db
            step()
        step()

    def mortal_put(*arguments):
        step()
        saved = put(*arguments)
        step()
        return saved

    shop._store.database.writing, shop._saver.put = mortal_writing, mortal_put
    shop.send(conversation, message)
    shop.close()
