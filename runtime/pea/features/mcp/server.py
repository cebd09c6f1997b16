"""The protocol, spoken by the official SDK."""

import asyncio
import sqlite3
from pathlib import Path
from typing import Any

from mcp import MCPError, types
from mcp.server import Server
from mcp.server.stdio import stdio_server

from pea import __version__
from pea.core.clock import Clock
from pea.core.errors import PeaError
from pea.core.jsonable import to_json
from pea.features.mcp import calls, offering, pages
from pea.store.desk import Desk

_MARKDOWN = "text/markdown"


def _tools() -> types.ListToolsResult:
    tools = [
        types.Tool(
            name=each.name,
            description=each.description,
            input_schema=each.schema,
            # Every change can be undone, and none leaves the home.
            annotations=types.ToolAnnotations(
                read_only_hint=each.only_reads, destructive_hint=False, open_world_hint=False
            ),
        )
        for each in offering.definitions()
    ]
    return types.ListToolsResult(tools=tools)


async def _list_resources(*_: object) -> types.ListResourcesResult:
    resources = [
        types.Resource(uri=pages.SCHEME + name, name=name, mime_type=_MARKDOWN)
        for name in pages.pages()
    ]
    return types.ListResourcesResult(resources=resources)


async def _read_resource(
    _: object, asked: types.ReadResourceRequestParams
) -> types.ReadResourceResult:
    if not (page := pages.page_named(asked.uri)):
        raise MCPError(types.INVALID_PARAMS, f"There is no resource {asked.uri}")
    text = page.read_text(encoding="utf-8")
    contents = types.TextResourceContents(uri=asked.uri, mime_type=_MARKDOWN, text=text)
    return types.ReadResourceResult(contents=[contents])


def _call(home: Path, clock: Clock, tool: str, arguments: dict[str, Any]) -> tuple[str, bool]:
    """The text, and whether it is an error. The home is opened anew, as it may be restored."""
    try:
        with Desk(home, clock) as desk:
            try:
                return calls.answer(desk, tool, arguments), False
            except PeaError as error:
                return calls.refusal(desk, error), True
    except (PeaError, sqlite3.DatabaseError, OSError) as error:
        code = error.code if isinstance(error, PeaError) else "store_failed"
        told = {"code": code, "message": str(error), "hint": "Ask the owner to run pea doctor."}
        return to_json({"error": told}), True


def server_for(home: Path, clock: Clock) -> Server[Any]:
    # Made before the handshake, since OpenClaw waits long for that but not for the list.
    tools = _tools()

    async def list_tools(*_: object) -> types.ListToolsResult:
        return tools

    async def call_tool(_: object, asked: types.CallToolRequestParams) -> types.CallToolResult:
        arguments = asked.arguments or {}
        text, is_error = await asyncio.to_thread(_call, home, clock, asked.name, arguments)
        content = types.TextContent(type="text", text=text)
        return types.CallToolResult(content=[content], is_error=is_error)

    return Server(
        "pea",
        version=__version__,
        instructions=pages.instructions(),
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_resources=_list_resources,
        on_read_resource=_read_resource,
    )


def serve(home: Path, clock: Clock) -> None:
    async def until_closed() -> None:
        server = server_for(home, clock)
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    asyncio.run(until_closed())
