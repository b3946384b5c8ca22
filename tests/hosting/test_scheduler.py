from datetime import timedelta
from threading import Event, Semaphore

from celery import Celery

from hosting.scheduler import Scheduler


def test_a_job_keeps_its_schedule_despite_failing_and_a_slow_neighbour(db, caplog):
    app, runs, release = Celery(set_as_current=False), Semaphore(0), Event()

    @app.task(name="slow", shared=False)
    def slow():
        release.wait()

    @app.task(name="faulty", shared=False)
    def faulty():
        runs.release()
        raise RuntimeError("jammed")

    often = timedelta(milliseconds=10)
    app.conf.beat_schedule = {
        name: {"task": name, "schedule": often} for name in ["slow", "faulty"]
    }
    scheduler = Scheduler(app)
    scheduler.start()
    try:
        assert all(runs.acquire(timeout=10) for _ in range(3))
    finally:
        scheduler.stop()
        release.set()
    assert "The job faulty failed" in caplog.text
