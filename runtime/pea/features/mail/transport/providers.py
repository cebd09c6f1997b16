"""The providers that `pea mail add` knows."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Provider:
    imap: str
    smtp: str
    # Its key under `mailboxes.secret`, which says how to get the password.
    help: str
    domains: tuple[str, ...] = ()
    auth_server: str | None = None
    files_sent: bool = False
    # Where its users sign in, if it takes OAuth in place of a password.
    authority: str | None = None


PROVIDERS = {
    "qq": Provider(
        "imap.qq.com", "smtp.qq.com", "qq", ("qq.com", "vip.qq.com", "foxmail.com"), "mx.qq.com"
    ),
    "163": Provider("imap.163.com", "smtp.163.com", "netease", ("163.com",)),
    "126": Provider("imap.126.com", "smtp.126.com", "netease", ("126.com",)),
    "yeah": Provider("imap.yeah.net", "smtp.yeah.net", "netease", ("yeah.net",)),
    "exmail": Provider("imap.exmail.qq.com", "smtp.exmail.qq.com", "exmail"),
    "feishu": Provider("imap.feishu.cn", "smtp.feishu.cn", "feishu"),
    "lark": Provider("imap.larksuite.com", "smtp.larksuite.com", "feishu"),
    "gmail": Provider(
        "imap.gmail.com",
        "smtp.gmail.com",
        "gmail",
        ("gmail.com", "googlemail.com"),
        "mx.google.com",
        files_sent=True,
    ),
    "microsoft": Provider(
        "outlook.office365.com",
        "smtp.office365.com:587",
        "microsoft",
        files_sent=True,
        authority="https://login.microsoftonline.com/common",
    ),
}


def provider_of(domain: str) -> Provider | None:
    if needs_oauth(domain):
        return PROVIDERS["microsoft"]
    return next((each for each in PROVIDERS.values() if domain in each.domains), None)


def needs_oauth(domain_or_host: str) -> bool:
    consumer = domain_or_host.partition(".")[0] in ("outlook", "hotmail", "live", "msn")
    is_short = domain_or_host.count(".") <= 2
    return (consumer and is_short) or domain_or_host.endswith((".office365.com", ".outlook.com"))
