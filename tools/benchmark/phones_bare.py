"""The baseline for phones: Starlette on uvicorn, which sends the body of a POST to every stream.

It listens on a free port of loopback, and prints its address.
"""

import asyncio
import socket

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

queues = set()


async def events(request):
    async def stream():
        queue = asyncio.Queue()
        queues.add(queue)
        try:
            yield b"event: view\ndata: {}\n\n"
            while True:
                yield await queue.get()
        finally:
            queues.remove(queue)

    return StreamingResponse(stream(), media_type="text/event-stream")


async def tap(request):
    event = b"event: view\ndata: " + await request.body() + b"\n\n"
    for queue in queues:
        queue.put_nowait(event)
    return Response(status_code=204)


if __name__ == "__main__":
    app = Starlette(
        routes=[Route("/bare/events", events), Route("/bare/tap", tap, methods=["POST"])]
    )
    # asyncio turns off the delay of small packets only if the protocol is named.
    listening = socket.socket(proto=socket.IPPROTO_TCP)
    listening.bind(("127.0.0.1", 0))
    listening.listen()
    print(f"http://127.0.0.1:{listening.getsockname()[1]}/bare", flush=True)
    config = uvicorn.Config(app, http="h11", loop="asyncio", log_level="error")
    uvicorn.Server(config).run([listening])
