from pea.core.records import Task
from pea.features.transfer import received

SHEET = "任务,截止日期\n写预算,1月15日\n"


def test_a_sheet_is_previewed_and_imported_at_a_tap(owner, feishu, chat):
    preview = chat.reply_to(feishu.files.send("../任务.csv", SHEET.encode()))
    assert "写预算, due Fri 15 Jan" in chat.words(preview) and not owner.rows(Task)
    feishu.socket.click(preview, "Import")
    assert [task.title for task in owner.rows(Task)] == ["写预算"]
    chat.say("undo")
    assert not owner.rows(Task)
    assert not received.clear_old(owner.desk)
    assert received.clear_old(owner.at("2027-01-20T10:00").desk)


def test_gb18030_is_offered_and_not_guessed_and_other_files_are_not_fetched(owner, feishu, chat):
    asked = chat.reply_to(feishu.files.send("tasks.csv", SHEET.encode("gb18030")))
    assert "Read it as GB18030" in chat.words(asked) and "写预算" not in chat.words(asked)
    assert "写预算" in chat.words(chat.say("1")) and not owner.rows(Task)
    chat.say("Import")
    assert len(owner.rows(Task)) == 1
    assert "can't read a.pdf" in chat.words(chat.reply_to(feishu.files.send("a.pdf", b"%PDF")))
    assert feishu.calls["get_resource"] == 1
