"""Runs the checks that are switched on, each within the timeout."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from pea.core.deadline import gather
from pea.core.messages import message
from pea.core.secrets import looks_secret
from pea.features import llm
from pea.features.agents.runs.workflows import RunSettings
from pea.features.agents.tools import files
from pea.features.heartbeat import checks
from pea.features.heartbeat.findings import UNKNOWN, CheckResult, CheckResults, Finding
from pea.features.heartbeat.history import TOLD
from pea.features.heartbeat.probes import machine, network
from pea.features.heartbeat.settings import HeartbeatSettings, Item
from pea.store.desk import Desk

_CRON_LATE = timedelta(minutes=15)
_PROBLEM_CHARACTERS = 200
# Use that hovers at its limit is one finding, until it has fallen this many points below.
_SLACK_PERCENT = 3


def run_checks(desk: Desk) -> CheckResults:
    settings = desk.config.get(HeartbeatSettings)
    seconds = settings.timeout_seconds
    told = TOLD.get(desk.db)

    def stored(check: Callable[[Desk], CheckResult]) -> CheckResult:
        with Desk(desk.home, desk.clock) as own:
            return check(own)

    def use(item: Item, percent: float, limit: float | None) -> CheckResult:
        is_high = limit is not None and percent >= limit - _SLACK_PERCENT * bool(told.get(item))
        high = message("checks.high", name=message(f"checks.names.{item}"), percent=percent)
        return CheckResult(
            message("checks.percent", percent=percent), (Finding(item, high),) if is_high else ()
        )

    probes: dict[Item, Callable[[], CheckResult]] = {
        "queue": lambda: stored(checks.queue),
        "promises": lambda: stored(checks.promises),
        "interrupted": lambda: stored(checks.interrupted),
        "jobs": lambda: stored(_jobs),
        "sync": lambda: stored(checks.sync),
        "services": lambda: _reachable(network.web_problem, settings.web_services, seconds),
        "cpu": lambda: use("cpu", machine.cpu_percent(), settings.cpu_percent),
        "memory": lambda: use("memory", machine.memory_percent(), settings.memory_percent),
        "disk": lambda: use("disk", machine.disk_percent(desk.home), settings.disk_percent),
        "gpu": lambda: _gpus(settings),
        "ssh": lambda: _reachable(network.ssh_problem, settings.ssh_services, seconds),
        "model": lambda: _model(desk),
    }
    wanted = {str(item): probe for item, probe in probes.items() if settings.report_items[item]}
    results = gather(wanted, seconds)
    return {item: results.get(item, UNKNOWN) for item in wanted}


def _jobs(desk: Desk) -> CheckResult:
    cron = files.hermes_jobs()
    findings = checks.failing_jobs(desk)
    findings += filter(None, (_cron_finding(job, desk.now) for job in cron or ()))
    summary = message("checks.jobs", failing=len(findings), cron_is_known=cron is not None)
    return CheckResult(summary, tuple(findings))


def _cron_finding(job: dict[str, Any], now: datetime) -> Finding | None:
    key, name = f"cron:{job.get('id')}", job.get("name") or job.get("id")
    failed = job.get("last_status") == "error"
    if failed or job.get("last_delivery_error"):
        problem = " ".join(
            str(job.get("last_error" if failed else "last_delivery_error") or "").split()
        )
        problem = "" if looks_secret(problem) else problem[:_PROBLEM_CHARACTERS]
        told = message("checks.cron_failed", job=name, problem=problem)
        return Finding(key, told, needs_judgement=bool(problem))
    due = job.get("next_run_at") and datetime.fromisoformat(job["next_run_at"])
    if due and now - due > _CRON_LATE:
        return Finding(key, message("checks.cron_late", job=name, at=due))
    return None


def _reachable(
    probe: Callable[[str, float], str | None], addresses: dict[str, str], seconds: float
) -> CheckResult:
    if not addresses:
        return CheckResult(message("checks.none_set_up"))
    # Sooner than the whole check, so that one silent address does not hide the others.
    probes = {name: partial(probe, address, seconds * 0.7) for name, address in addresses.items()}
    problems = dict.fromkeys(probes, "TimeoutError") | gather(probes, seconds * 0.8)
    findings = tuple(
        Finding(name, message("checks.unreachable", name=name, problem=problem))
        for name, problem in problems.items()
        if problem
    )
    parts = [message("checks.service", name=name, is_up=not problems[name]) for name in probes]
    return CheckResult(message("checks.several", parts=parts), findings)


def _gpus(settings: HeartbeatSettings) -> CheckResult:
    gpus, limit = machine.gpus(settings.timeout_seconds), settings.gpu_celsius
    findings = tuple(
        Finding(str(number), message("checks.gpu_hot", **vars(gpu)))
        for number, gpu in enumerate(gpus)
        if limit is not None and gpu.celsius >= limit
    )
    parts = [message("checks.gpu", **vars(gpu)) for gpu in gpus]
    return CheckResult(message("checks.several", parts=parts), findings) if gpus else UNKNOWN


def _model(desk: Desk) -> CheckResult:
    own = llm.is_configured(desk) and desk.config.override("model.name")
    names = [name for name in (own, desk.config.get(RunSettings).wake_host) if name]
    return CheckResult(
        message("checks.several", parts=names) if names else message("checks.none_set_up")
    )
