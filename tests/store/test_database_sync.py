import pytest

from pea.store.database import Database


def test_only_the_unsynced_transaction_does_not_wait_for_the_disk(tmp_path):
    db = Database(tmp_path / "pea.db")
    usual = db.value("PRAGMA synchronous")
    with db.unsynced():
        db.set_state("kept", 1)
        assert db.value("PRAGMA synchronous") == 1 < usual
    with pytest.raises(KeyError), db.unsynced():
        db.set_state("dropped", 1)
        raise KeyError
    with db.transaction(), db.unsynced():
        assert db.value("PRAGMA synchronous") == usual
    assert (db.state("kept"), db.state("dropped")) == (1, None)
    db.connection.close()
