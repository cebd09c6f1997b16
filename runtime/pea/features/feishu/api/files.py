"""The file in a message that was sent to the bot."""

from urllib.parse import quote

from pea.core.errors import PeaError
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.errors import FeishuError, refusal

_CHUNK_BYTES = 65_536


def download(feishu: Feishu, message_id: str, key: str, name: str, limit: int) -> bytes:
    """Past the SDK, which reads a file of any size whole, and takes a JSON one for an answer."""
    import requests

    settings = feishu.settings
    path = f"/im/v1/messages/{quote(message_id, safe='')}/resources/{quote(key, safe='')}"
    headers = {"Authorization": f"Bearer {feishu.token()}"}
    feishu.desk.count("feishu_calls")
    content = bytearray()
    try:
        with requests.get(
            f"{settings.origin}/open-apis{path}",
            params={"type": "file"},
            headers=headers,
            timeout=settings.timeout_seconds,
            stream=True,
        ) as answer:
            if answer.status_code != 200:
                told = answer.json()
                raise refusal(int(told["code"]), told["msg"], answer.status_code, 0, settings)
            for chunk in answer.iter_content(_CHUNK_BYTES):
                content += chunk
                if len(content) > limit:
                    raise PeaError("errors.file_too_large", path=name, limit=limit)
    except (requests.RequestException, ValueError, KeyError, TypeError) as error:
        raise FeishuError("unreachable", problem=type(error).__name__) from None
    return bytes(content)
