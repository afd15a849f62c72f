"""Ask a real language server, over stdio, what an editor would show."""

import os
import subprocess
import sys
import threading
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from pylsp_jsonrpc.endpoint import Endpoint
from pylsp_jsonrpc.streams import JsonRpcStreamReader, JsonRpcStreamWriter

SERVERS = {"pyright": ["-m", "pyright.langserver", "--stdio"], "ty": ["-m", "ty", "server"]}


def inspect_line_ends(server, file, lines):
    """Return the hover text and the files of the definitions for the last word of each line, counted from 0."""
    # An activated environment is how both servers find a user's packages.
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"VIRTUAL_ENV": sys.prefix, "PATH": path, "PYRIGHT_PYTHON_IGNORE_WARNINGS": "1"}
    command = [sys.executable, *SERVERS[server]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env, cwd=file.parent) as process:
        ignored = dict.fromkeys(["window/logMessage", "textDocument/publishDiagnostics"], lambda params: None)
        endpoint = Endpoint(ignored, JsonRpcStreamWriter(process.stdin).write)
        listener = threading.Thread(target=JsonRpcStreamReader(process.stdout).listen, args=[endpoint.consume])
        listener.start()
        try:
            return list(_ask(endpoint, file, lines))
        finally:
            # Both servers stop at the end of their input.
            process.stdin.close()
            listener.join()


def _ask(endpoint, file, lines):
    def request(method, **params):
        return endpoint.request(method, params).result(timeout=180)

    request(
        "initialize",
        processId=os.getpid(),
        capabilities={"textDocument": {"hover": {"contentFormat": ["markdown"]}}},
        workspaceFolders=[{"uri": file.parent.as_uri(), "name": "project"}],
    )
    endpoint.notify("initialized", {})
    endpoint.notify("workspace/didChangeConfiguration", {"settings": None})
    text, document = file.read_text(encoding="utf-8"), {"uri": file.as_uri()}
    opened = document | {"languageId": "python", "version": 1, "text": text}
    endpoint.notify("textDocument/didOpen", {"textDocument": opened})
    for line in lines:
        position = {"line": line, "character": len(text.splitlines()[line]) - 1}
        hover = request("textDocument/hover", textDocument=document, position=position)
        places = request("textDocument/definition", textDocument=document, position=position) or []
        files = [Path(url2pathname(urlparse(place["uri"]).path)) for place in places]
        yield hover["contents"]["value"] if hover else "", files
    endpoint.request("shutdown").result(timeout=30)
    endpoint.notify("exit")
