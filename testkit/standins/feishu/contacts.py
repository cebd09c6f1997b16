"""The people of the tenant."""

from testkit.standins.feishu.wire import OWNER, Refusal, as_user, new_id, route


class Contacts:
    def __init__(self, feishu):
        self.feishu = feishu
        # By open id: the usual name, and then the English one.
        self.names = {OWNER: ("周明", "Ming Zhou")}

    def add(self, *names):
        self.names[open_id := new_id("ou_")] = names
        return open_id

    def name_of(self, open_id):
        return self.names.get(open_id, (open_id,))[0]

    def mention(self, open_id, number=1):
        """As the chat's history gives it."""
        name = self.name_of(open_id)
        return {"key": f"@_user_{number}", "id": open_id, "id_type": "open_id", "name": name}

    @route("POST", "/contact/v3/users/basic_batch", "contact:user.basic_profile:readonly")
    def user_names(self, request):
        if not 1 <= len(ids := request.body["user_ids"]) <= 10:
            raise Refusal(40001, "param error")
        named = ((each, self.names[each]) for each in ids if each in self.names)
        return {
            "users": [
                {"user_id": who, "name": names[0], "i18n_name": {"zh_cn": "", "en_us": names[-1]}}
                for who, names in named
            ]
        }

    @route("GET", "/search/v1/user", "contact:user:search")
    def search_users(self, request):
        as_user(request)
        words = request.query["query"].lower()
        found = (who for who, names in self.names.items() if words in " ".join(names).lower())
        users = [{"open_id": who, "name": self.name_of(who)} for who in found]
        return {"users": users, "has_more": False}
