"""Points the real agent hosts at a scripted model. Only for a throwaway home with no network."""

import fcntl
import json
import socket
import struct
import subprocess
from pathlib import Path

_SIOCSIFFLAGS, _IFF_UP = 0x8914, 1


def bring_up_loopback():
    assert not Path("/proc/net/route").read_text().splitlines()[1:], "run this through .ci"
    with socket.socket() as control:
        fcntl.ioctl(control, _SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", _IFF_UP))


def point_at(url):
    """Writes each host's settings, and returns the variables that they need."""
    provider = {"npm": "@ai-sdk/openai-compatible", "models": {"m": {}}}
    provider["options"] = {"baseURL": f"{url}/v1", "apiKey": "x"}
    claw = {"baseUrl": f"{url}/v1", "apiKey": "x", "api": "openai-completions"}
    claw["models"] = [{"id": "m", "name": "m", "contextWindow": 200_000}]
    files = {
        ".codex/config.toml": (
            'model = "scripted"\nmodel_provider = "scripted"\n\n[model_providers.scripted]\n'
            f'name = "scripted"\nbase_url = "{url}/v1"\nwire_api = "responses"\n'
        ),
        ".config/opencode/opencode.json": {"model": "s/m", "provider": {"s": provider}},
        ".openclaw/openclaw.json": {
            # Otherwise it logs to /tmp, whatever TMPDIR says.
            "logging": {"file": str(Path.home() / "openclaw.log")},
            "models": {"providers": {"s": claw}},
            "agents": {"defaults": {"model": {"primary": "s/m"}}},
        },
    }
    for name, content in files.items():
        path = Path.home() / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))
    return {
        "ANTHROPIC_BASE_URL": url,
        # A subscription's token, since only that has usage limits.
        "CLAUDE_CODE_OAUTH_TOKEN": "scripted",
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        "OPENCODE_DISABLE_MODELS_FETCH": "1",
        "OPENCODE_DISABLE_AUTOUPDATE": "1",
    }


def run(*words):
    """In the home folder, as its owner might."""
    options = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True, "timeout": 300}
    finished = subprocess.run(words, cwd=Path.home(), **options)
    assert finished.returncode == 0, finished.stdout[-3000:] + finished.stderr[-3000:]
    return finished.stdout
