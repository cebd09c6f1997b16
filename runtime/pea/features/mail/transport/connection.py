"""What IMAP and SMTP share: verified TLS, a timeout, and one kind of failure."""

import ssl

from pea.features.mail.records import Health, Mailbox

TIMEOUT_SECONDS = 20


class MailboxError(Exception):
    def __init__(self, problem: Health, detail: object) -> None:
        self.problem = problem
        self.detail = " ".join(str(detail).split())[:200]
        super().__init__(problem, self.detail)

    @classmethod
    def of_network(cls, error: BaseException) -> "MailboxError":
        unverified = isinstance(error, ssl.SSLCertVerificationError)
        return cls("certificate" if unverified else "unreachable", error)


def verified_tls(box: Mailbox) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=box.ca_file)
    except OSError as error:
        raise MailboxError("certificate", f"{box.ca_file}: {error}") from None
