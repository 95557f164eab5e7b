"""The queue: arq, on Redis or on an in-process stand-in for it."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import Any

import arq.worker
from arq.connections import ArqRedis
from redis.asyncio import ConnectionPool
from redis.exceptions import RedisError

from core.ports import SetupError, Unavailable

_QUEUE = "cuecard:jobs"
_POLL_SECONDS = 0.1
_KEPT = timedelta(hours=1)
"""By default it counts from the due time, and Redis refuses a job that is over a day late."""
_LOCK_SECONDS = 5
"""After a crash arq keeps a job locked for its timeout and 10 s more. So its jobs only start ours, and end."""


def _encode(job: dict[str, Any]) -> bytes:
    return json.dumps(job, default=str).encode()


async def _no_server_info(*_: object) -> None:
    return None


# arq logs the server's INFO at start, which fakeredis lacks, and has no switch for it.
arq.worker.log_redis_info = _no_server_info  # type: ignore[attr-defined,assignment]


def _pool(url: str) -> Any:
    if not url:
        from fakeredis import FakeAsyncRedis, FakeServer

        return FakeAsyncRedis(server=FakeServer()).connection_pool
    try:
        return ConnectionPool.from_url(url, socket_connect_timeout=3, socket_timeout=10)
    except ValueError:
        raise SetupError("CUECARD_REDIS_URL must look like redis://host:6379/0.") from None


class _Worker(arq.worker.Worker):
    enqueued: asyncio.Event | None = None
    """Given if only this process can add jobs. Then an empty queue is not polled."""

    async def _poll_iteration(self) -> None:
        await super()._poll_iteration()
        if self.enqueued and not self.tasks:
            self.enqueued.clear()
            if not await self.pool.zcard(self.queue_name):
                await self.enqueued.wait()


class ArqQueue:
    def __init__(self, url: str = "") -> None:
        self._enqueued = None if url else asyncio.Event()
        self._redis = ArqRedis(
            _pool(url), job_serializer=_encode, job_deserializer=json.loads, default_queue_name=_QUEUE
        )

    async def ping(self) -> None:
        try:
            await self._redis.ping()
        except (RedisError, OSError) as error:
            raise Unavailable(f"Redis is not answering ({type(error).__name__})") from None

    async def enqueue(self, job_id: int, at: datetime) -> None:
        at += timedelta(milliseconds=1)  # arq rounds down, and a job that is woken early is not run
        try:
            await self._redis.enqueue_job("wake", job_id, _job_id=f"cuecard:{job_id}", _defer_until=at, _expires=_KEPT)
        except (RedisError, OSError) as error:
            raise Unavailable(f"Redis is not answering ({type(error).__name__})") from None
        finally:
            if self._enqueued:
                self._enqueued.set()

    async def work(self, run: Callable[[int], Awaitable[None]]) -> None:
        async def wake(_: dict[str, Any], job_id: int) -> None:
            await run(job_id)

        worker = _Worker(
            [arq.worker.func(wake, name="wake")],  # type: ignore[arg-type]
            redis_pool=self._redis,
            queue_name=_QUEUE,
            handle_signals=False,
            keep_result=0,
            job_timeout=_LOCK_SECONDS,
            poll_delay=_POLL_SECONDS,
            max_jobs=32,
            job_serializer=_encode,
            job_deserializer=json.loads,
            log_results=False,
        )
        worker.enqueued = self._enqueued
        polling = asyncio.create_task(worker.main())
        try:
            await asyncio.shield(polling)
        except (RedisError, OSError) as error:
            raise Unavailable(f"Redis is not answering ({type(error).__name__})") from None
        finally:
            await _cancel([polling])
            await _cancel(list(worker.tasks.values()))

    async def close(self) -> None:
        await self._redis.aclose(close_connection_pool=True)


async def _cancel(tasks: list[Any]) -> None:
    # The Redis client can swallow a cancellation that comes just as a write ends.
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=0.1)
    await asyncio.gather(*tasks, return_exceptions=True)
