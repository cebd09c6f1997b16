"""`pea serve`'s threads in this process, on the owner's clock, against the loopback Feishu."""

import time
from contextlib import contextmanager


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


class Chat:
    def __init__(self, owner, feishu, server):
        self.owner, self.feishu, self.server = owner, feishu, server

    def reply_to(self, written):
        """The bot's message that answers one of the owner's."""
        sql = (
            "SELECT message_id FROM feishu_sent JOIN feishu_arrivals USING (id) "
            "WHERE id = ? AND state = 'done'"
        )
        sent_id = eventually(lambda: self.owner.desk.db.value(sql, written["message_id"]))
        return next(each for each in self.feishu.messages.sent if each["message_id"] == sent_id)

    def say(self, *content, **options):
        return self.reply_to(self.feishu.messages.write(*content, **options))

    def words(self, sent):
        return self.feishu.messages.texts[self.feishu.messages.sent.index(sent)]

    def told(self, words):
        """The bot's first message with these words, once there is one."""
        messages = self.feishu.messages

        def find():
            pairs = zip(messages.sent, messages.texts, strict=False)
            return next((sent for sent, text in pairs if words in text), None)

        return eventually(find)


@contextmanager
def serving(owner, feishu):
    from pea.features.feishu.bot.server import Server

    with Server(owner.home, owner.desk.clock, beat_seconds=0.1) as server:
        eventually(lambda: server.connection.is_open and feishu.socket.connected.is_set())
        yield Chat(owner, feishu, server)
    eventually(lambda: not feishu.socket.connections)
