from testkit.standins.phone import queue


def test_a_new_notice_is_listed_with_what_the_gate_will_do(owner):
    queue(owner.at("2027-01-12T23:30"), "The backup failed", "P1")
    assert "will wait: sleep hours, until Wed 13 Jan 07:00" in owner.text("notices")
    assert owner("tick")["delivered"] == []
    assert "held: sleep hours, until Wed 13 Jan 07:00" in owner.text("notices")


def test_a_new_notice_that_nothing_holds_is_to_send(owner):
    queue(owner, "The backup failed", "P1")
    assert "to send ·" in owner.text("notices")
