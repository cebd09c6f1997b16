"""The headers and cell values that people give a table of tasks."""

import re
import unicodedata

from pea.core.errors import PeaError
from pea.core.records import Task

# Besides a task's fields: `doer`, whose name makes a waiting row, and the row's `number`.
_HEADERS = {
    "id": "编号",
    "number": "no,sn,序号,序號",
    "title": "task,taskname,todo,action,actionitem,actionitems,任务,任务名,任务名称,标题,待办,"
    "待办事项,工作事项,工作任务,行动项,督办事项,重点工作,任務,標題",
    "due": "duedate,deadline,dueon,dueby,targetdate,bywhen,截止,截止日期,截止时间,截止日,到期日,"
    "期限,完成期限,完成时限,时限,办理期限,计划完成,计划完成时间,计划完成日期,预计完成时间,"
    "预计完成日期,要求完成时间,要求完成日期,交付日期,交付时间,截止時間",
    "closed_at": "completedon,completedat,datecompleted,completeddate,doneon,actualfinish,"
    "实际完成,实际完成时间,实际完成日期",
    "minutes": "estimate,estimatedtime,duration,mins,min,effort,时长,分钟,估时,预计时长,预计用时,"
    "预计时间,预估时长,用时,耗时,工作量,時長",
    "hours": "hrs,小时,工时",
    "priority": "prio,优先级,重要性,重要程度,優先級",
    "status": "state,状态,任务状态,完成状态,当前状态,是否完成,狀態",
    "doer": "owner,assignee,assignedto,responsible,actionowner,dri,负责人,责任人,执行人,承办人,"
    "经办人,主责人,办理人,負責人",
    "person": "contact,相关人,联系人,对接人",
    "not_before": "start,startdate,开始,开始日期,开始时间,计划开始,计划开始时间,计划开始日期",
    "remind_at": "reminder,remind,提醒,提醒时间",
    "note": "notes,comment,comments,remarks,备注,備註",
}
# These mean the field only where no column says it better. Earlier ones are better.
_LOOSE_HEADERS = {
    "title": "事项,事項,任务内容,工作内容,工作项,subject,name,名称,item,content,内容,what,"
    "activity,deliverable,taskdescription,任务描述,description",
    "due": "完成时间,完成日期,completiondate,时间节点,结束日期,结束时间,enddate,finish,when,date,"
    "日期",
    "status": "done,completed,complete,完成情况,完成,进度,完成进度,完成率,progress,进展,进展情况",
    "doer": "who,lead,跟进人,牵头人",
    "note": "details,说明,描述",
}
# Beside a column of deadlines, these say when the work was in fact finished.
_FINISHED_ON = ("完成时间", "完成日期", "completiondate")
_CHOICES = {
    "priority": {
        "P0": "0,critical,最高",
        "P1": "1,high,urgent,高,重要,紧急",
        "P2": "2,medium,normal,中,普通,一般",
        "P3": "3,low,someday,低",
    },
    "status": {
        "open": "todo,notstarted,pending,new,no,n,false,blocked,onhold,overdue,delayed,waiting,"
        "待办,未开始,未启动,待开始,未完成,待处理,否,延期,已延期,逾期,已逾期,暂停,暂缓",
        "doing": "inprogress,started,ongoing,ontrack,atrisk,wip,inreview,进行中,处理中,推进中,"
        "跟进中",
        "done": "completed,complete,finished,closed,resolved,yes,y,true,x,完成,已完成,是,已办结,"
        "办结,已办,已关闭,已解决,已交付,按期完成,延期完成",
        "dropped": "cancelled,canceled,wontdo,取消,已取消,放弃,已放弃,作废,已终止",
    },
}
_TICKS = {**dict.fromkeys("✓✔√☑✅", "done"), **dict.fromkeys("☐□×✗", "open")}
_SHARE = re.compile(r"(\d{1,3}(?:\.\d+)?) ?(%?)")

_TOTALS = (
    "total",
    "totals",
    "subtotal",
    "grandtotal",
    "sum",
    "合计",
    "总计",
    "小计",
    "合計",
    "總計",
)
# What people write in place of a day or a length. A dash or a slash is squeezed to nothing.
_PLACEHOLDERS = ("", "na", "none", "tbd", "tbc", "无", "暂无", "待定", "未定")
_READ_FIELDS = ("due", "not_before", "remind_at", "minutes", "hours", "priority", "doer")
# Work that has no end.
_STANDING = ("ongoing", "asap", "长期", "持续", "常态化", "尽快")


def _squeezed(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def _by_spelling(spellings: dict[str, str]) -> dict[str, str]:
    return {
        _squeezed(spelling): name
        for name, others in spellings.items()
        for spelling in (name, *others.split(","))
    }


_FIELDS = {_squeezed(name): name for name in Task.model_fields} | _by_spelling(_HEADERS)
_VALUES = {field: _by_spelling(spellings) for field, spellings in _CHOICES.items()}


_LOOSE = {
    spelling: (field, rank)
    for field, spellings in _LOOSE_HEADERS.items()
    for rank, spelling in enumerate(spellings.split(","), 1)
}


def _ranked(header: str) -> tuple[str | None, int]:
    """A unit may follow in brackets: 时长(小时)."""
    name, _, unit = unicodedata.normalize("NFKC", header).partition("(")
    key = "no" if name.strip() == "#" else _squeezed(name)
    field, rank = (_FIELDS[key], 0) if key in _FIELDS else _LOOSE.get(key, (None, 0))
    is_hours = _squeezed(unit) in ("h", "hr", "hrs", "hour", "hours", "小时")
    return "hours" if field == "minutes" and is_hours else field, rank


def field_of(header: str) -> str | None:
    return _ranked(header)[0]


def fields_of(headers: list[str]) -> list[str | None]:
    """The field of each column. Of two for one field the better named has it."""
    ranked = [_ranked(header) for header in headers]
    best: dict[str, int] = {}
    for place in sorted(range(len(headers)), key=lambda place: ranked[place][1]):
        field = ranked[place][0]
        if field in best and ranked[best[field]] == ranked[place]:
            first, second = headers[best[field]], headers[place]
            raise PeaError("transfer.twin_columns", first=first, second=second)
        if field in best and _squeezed(headers[place]) in _FINISHED_ON:
            field = "closed_at"
        if field in best and _squeezed(headers[place]) == "description":
            field = "note"
        if field:
            best.setdefault(field, place)
    chosen = {place: field for field, place in best.items()}
    return [chosen.get(place) for place in range(len(headers))]


def is_total(label: str) -> bool:
    return _squeezed(label) in _TOTALS


def is_remark(header: str, field: str, cell: str) -> bool:
    """A placeholder, or a few words on progress where a status might have been."""
    if field == "status":
        return choice(field, cell) is None and (_ranked(header)[1] > 0 or not _squeezed(cell))
    return field in (*_READ_FIELDS, "closed_at") and _squeezed(cell) in _PLACEHOLDERS + _STANDING


def choice(field: str, cell: str) -> str | None:
    if field != "status":
        return _VALUES[field].get(_squeezed(cell))
    narrow = unicodedata.normalize("NFKC", cell).removesuffix("\ufe0f")
    if share := _SHARE.fullmatch(narrow):
        is_whole = float(share[1]) == 100 or (float(share[1]) == 1 and not share[2])
        return "done" if is_whole else "doing" if float(share[1]) else "open"
    # 已完成（1月5日） and "Done, see the link".
    lead = re.split(r"[,;:(。]| - ", narrow)[0]
    return _TICKS.get(narrow) or _VALUES[field].get(_squeezed(lead))
