"""Colleagues' names and ids."""

from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.consent import AsOwner

_AT_ONCE = 10


def names(feishu: Feishu, open_ids: list[str]) -> dict[str, list[str]]:
    """By id: the usual name first, then those in other languages."""
    found = {}
    for first in range(0, len(open_ids), _AT_ONCE):
        body = {"user_ids": open_ids[first : first + _AT_ONCE]}
        for user in feishu.call("POST", "/contact/v3/users/basic_batch", body).get("users") or ():
            every = [user.get("name"), *(user.get("i18n_name") or {}).values()]
            found[user["user_id"]] = list(dict.fromkeys(filter(None, every)))
    return found


def search(owner: AsOwner, name: str) -> dict[str, str]:
    """The names that hold these letters, by id."""
    users = owner.call("GET", "/search/v1/user", query={"query": name, "page_size": 20})
    return {each["open_id"]: each["name"] for each in users.get("users") or ()}
