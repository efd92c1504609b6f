"""Labelling by a server that `semrole serve` started."""

from __future__ import annotations

import json
import os
import threading
import time
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener
from urllib.request import Request as HttpRequest

from .errors import SemroleError, code_and_message, unavailable
from .options import query_of
from .transport import Reply, Request

LOOPBACK = ("localhost", "127.0.0.1", "::1")
JSON_LINES = "application/x-ndjson"
RETRY_SECONDS = 1
READ_BYTES = 2**16


class Remote:
    window = 4

    def __init__(self, url: str, timeout: float | None) -> None:
        address = urlsplit(url)
        if address.scheme not in ("http", "https") or not address.hostname:
            message = f"`url` is {url!r}; give an address such as http://127.0.0.1:8080"
            raise SemroleError("BAD_OPTION", message)
        self._url = url.rstrip("/").removesuffix("/label")
        self._is_loopback = address.hostname in LOOPBACK
        self._timeout = timeout

    def send(self, request: Request) -> Reply:
        if request.path is not None:
            remedy = "load a labeller without `url`, or give the texts"
            raise SemroleError("BAD_OPTION", f"a server cannot read {request.path}; {remedy}")
        process = os.getpid()

        def check_process(_seconds: float) -> None:
            if os.getpid() != process:
                raise unavailable(
                    "this stream was begun before a fork; begin it in the new process"
                )

        reply = Reply(check_process)
        headers = {"content-type": JSON_LINES}
        address = f"{self._url}/label?{query_of(request.query)}"
        post = HttpRequest(address, request.lines.encode(), headers)
        # The threads of an executor would be waited for at exit, even after Ctrl-C.
        threading.Thread(target=self._ask, args=(post, reply), daemon=True).start()
        return reply

    def stop(self) -> None:
        """Each request has a connection of its own, which ends with it."""

    def _ask(self, request: HttpRequest, reply: Reply) -> None:
        try:
            with self._open(request, reply) as response:
                self._receive(response, reply)
            reply.end()
        except HTTPError as refusal:
            reply.end(self._error_of(refusal))
        except Exception as error:
            cause = getattr(error, "reason", error)
            reply.end(
                unavailable(f"{self._url} failed ({cause}); is `semrole serve` running there?")
            )

    def _open(self, request: HttpRequest, reply: Reply) -> HTTPResponse:
        """A busy server is asked again, for as long as an answer would be waited for."""
        opener = build_opener(ProxyHandler({} if self._is_loopback else None))
        start = time.monotonic()
        while True:
            try:
                response: HTTPResponse = opener.open(request, timeout=self._timeout)
                return response
            except HTTPError as refusal:
                is_late = self._timeout is not None and time.monotonic() - start > self._timeout
                is_busy = refusal.code == HTTPStatus.SERVICE_UNAVAILABLE
                if (
                    not (is_busy and "retry-after" in refusal.headers)
                    or is_late
                    or reply.is_abandoned
                ):
                    raise
                refusal.close()
                time.sleep(RETRY_SECONDS)

    def _receive(self, response: HTTPResponse, reply: Reply) -> None:
        if (kind := response.headers.get_content_type()) != JSON_LINES:
            raise HTTPException(f"it answered with {kind}")
        rest = b""
        while not reply.is_abandoned and (chunk := response.read1(READ_BYTES)):
            lines, newline, rest = (rest + chunk).rpartition(b"\n")
            if newline:
                reply.add(lines + newline)
        if rest or response.length:
            raise HTTPException("its answer was cut short")

    def _error_of(self, refusal: HTTPError) -> SemroleError:
        try:
            with refusal:
                return SemroleError(*code_and_message(json.load(refusal)["error"]))
        except (OSError, HTTPException, ValueError, KeyError, TypeError):
            return unavailable(f"{self._url} gave {refusal}; is `semrole serve` running there?")
