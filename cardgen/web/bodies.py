"""Reading what a request sends."""

from starlette.requests import Request


async def body_of(request: Request, most: int) -> bytes | None:
    """None when it is too long, which is found out before much of it is held."""
    if int(request.headers.get("content-length", 0)) > most:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            return None
    return bytes(body)
