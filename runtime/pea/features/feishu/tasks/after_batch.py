"""Every batch comes by here, so this imports little."""

from pea.store.unit_of_work import UnitOfWork


def offer_feishu_tasks(work: UnitOfWork) -> None:
    if work.actor in ("tick", "base") or not work.config.override("feishu.owner"):
        return
    changed: dict[str, set[str]] = {}
    for change in work.changes:
        table, _, task_id = change.target.partition(":")
        if table == "tasks" and change.action not in ("undo", "replan", "import"):
            changed.setdefault(task_id, set()).update(change.after or ())
    if changed:
        from pea.features.feishu.tasks.offers import add_to_receipt

        add_to_receipt(work, changed)
