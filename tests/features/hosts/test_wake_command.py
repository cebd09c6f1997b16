import pytest

from testkit.letters import arrive, letter
from testkit.standins.model_server import ModelServer, says


@pytest.fixture
def mail_id(owner, tmp_path):
    owner.desk.db.set_state("host_judges", True)
    path = tmp_path / "slides.eml"
    path.write_text("From: lina@example.com\nSubject: Slides\n\nDo you still have the slides?")
    return owner("mail", "import", path)[0]["id"]


def test_the_gate_prints_only_ids_and_only_when_a_verdict_is_due(owner, mail_id):
    assert owner.text("wake") == ""
    assert owner.at("2027-01-12T11:35").text("wake") == f"{mail_id}\n"
    assert owner.at("2027-01-12T11:06").text("wake") == ""
    assert owner.at("2027-01-12T11:56")("wake") == {"mail": [mail_id]}
    owner("mail", "verdict", mail_id, "--priority", "P2", "--risk", "L1", "--reason", "Slides")
    assert owner.at("2027-01-12T12:00").text("wake") == ""


def test_the_gate_stays_shut_in_sleep_and_when_pea_has_its_own_model(owner, mail_id):
    assert owner.at("2027-01-12T23:30").text("wake") == ""
    with ModelServer(says("")) as server:
        server.configure(owner)
    assert owner.at("2027-01-13T09:00").text("wake") == ""


def test_mail_that_trickles_in_wakes_the_model_once_a_batch(owner, mail_id):
    (second,) = arrive(owner.at("2027-01-12T10:30"), letter())
    assert owner.at("2027-01-12T11:30")("wake") == {"mail": [mail_id, second]}
    arrive(owner, letter())
    # The first two are still with the agent, and are no reason to wake it for the third.
    assert owner.at("2027-01-12T11:31")("wake") == {"mail": []}
