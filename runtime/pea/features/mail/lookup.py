"""The mail or the draft that the owner means."""

import re
from collections.abc import Callable

from pea.core.errors import PeaError
from pea.features.approvals.records import values_named
from pea.features.mail.records import Draft, Mail
from pea.features.people.directory import Directory, is_named_in
from pea.store.desk import Desk
from pea.store.lookup import normalized
from pea.store.state import LAST_NOTICE, LAST_REPLY

WHICH_MAIL = "Its id, its sender or words of its subject. By default, the mail last shown."

_NEWEST_SEARCHED = 2_000
_NAMED_IN_A_DOUBT = 4
# 刘总 and 老刘 are anyone whose family name is 刘.
_BY_FAMILY_NAME = re.compile(r"[老小](.)|(.)(?:总|董|工|经理|老师|律师|主任|先生|女士|总监)")


def find_mail(desk: Desk, name: str | None) -> Mail:
    """By its id, sender or subject. With none, the one mail that the owner was last told of."""
    if name is None:
        told = filter(None, (key.get(desk.db) for key in (LAST_REPLY, LAST_NOTICE)))
        last = max(told, key=lambda each: str(each["at"]), default=None)
        named = set(values_named("mail", last))
        if len(named) != 1:
            raise PeaError("mail.which_mail")
        (name,) = named
    if mail := desk.db.find(Mail, name.strip().lower()):
        return mail
    found = mails_called(desk, name)
    if len(found) > 1:
        names = [f"{each.from_address}: {each.subject[:40]}" for each in found[:_NAMED_IN_A_DOUBT]]
        raise PeaError("mail.ambiguous_mail", name=name, names=names)
    if not found:
        raise PeaError("mail.unknown_mail", id=name)
    return found[0]


def mails_called(desk: Desk, name: str) -> list[Mail]:
    """The newest of each thread that fits. What is still open comes before what is not."""
    fits = _tests(Directory(desk), name)
    for states in ("'waiting', 'open'", "'done', 'filed'"):
        order = f"rowid DESC LIMIT {_NEWEST_SEARCHED}"
        mails = desk.db.select(Mail, f"state IN ({states}) AND NOT pruned", order=order)
        for fit in fits:
            if newest := {each.conversation: each for each in reversed(mails) if fit(each)}:
                return list(reversed(newest.values()))
    return []


def _tests(directory: Directory, name: str) -> list[Callable[[Mail], bool]]:
    """In order of trust. Where the owner knows the person, nobody else can claim that name."""

    def is_from(mail: Mail, word: str) -> bool:
        if known := {at for each in directory.matching(word) for at in each.addresses}:
            return mail.from_address in known
        family = _BY_FAMILY_NAME.fullmatch(word)
        names = (mail.from_name, directory.canonical(mail.from_address))
        return (
            word.lower() in (mail.from_address, mail.from_address.partition("@")[0])
            or is_named_in(word, mail.from_name)
            or bool(family and any(each.startswith(family[1] or family[2]) for each in names))
        )

    def is_about(mail: Mail, word: str) -> bool:
        return is_named_in(word, mail.subject) or normalized(word) == normalized(mail.subject)

    whole, words = name.strip(), name.split()
    return [
        lambda mail: is_from(mail, whole),
        lambda mail: bool(whole) and normalized(whole) == normalized(mail.subject),
        lambda mail: bool(words) and all(is_from(mail, w) or is_about(mail, w) for w in words),
    ]


def find_draft(desk: Desk, draft_or_mail_id: str) -> Draft:
    named = "(id = ?1 OR mail_id = ?1 OR forwards = ?1) AND state != 'void'"
    drafts = desk.db.select(Draft, named, draft_or_mail_id.strip().lower())
    if not drafts:
        raise PeaError("drafts.unknown_draft", id=draft_or_mail_id)
    return drafts[-1]
