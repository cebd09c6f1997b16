"""The headers and cell values that people give a table of tasks."""

import re
import unicodedata

from pea.core.records import Task

_HEADERS = {
    "id": "编号",
    "title": "task,taskname,name,todo,item,subject,content,任务,任务名,任务名称,标题,事项,名称,"
    "内容,待办,待办事项,任务内容,工作内容,任務,標題,事項",
    "due": "duedate,deadline,date,dueon,dueby,截止,截止日期,截止时间,截止日,"
    "到期日,期限,日期,截止時間",
    "minutes": "estimate,estimatedtime,duration,mins,min,effort,时长,分钟,估时,预计时长,预计用时,"
    "预计时间,预估时长,用时,耗时,工作量,時長",
    "hours": "hrs,小时,工时",
    "priority": "prio,优先级,重要性,重要程度,優先級",
    "status": "state,done,completed,状态,完成情况,是否完成,狀態",
    "person": "who,contact,owner,assignee,负责人,相关人,联系人,对接人",
    "not_before": "start,startdate,开始,开始日期,开始时间",
    "remind_at": "reminder,remind,提醒,提醒时间",
    "note": "notes,description,comment,comments,details,备注,说明,描述,備註",
}
_CHOICES = {
    "priority": {
        "P0": "0,critical,最高",
        "P1": "1,high,urgent,高,重要,紧急",
        "P2": "2,medium,normal,中,普通,一般",
        "P3": "3,low,someday,低",
    },
    "status": {
        "open": "todo,notstarted,pending,new,no,false,待办,未开始,未完成,待处理,否",
        "doing": "inprogress,started,进行中",
        "done": "completed,complete,finished,yes,true,x,完成,已完成,是",
        "dropped": "cancelled,canceled,取消,已取消,放弃,已放弃",
    },
}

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
_READ_FIELDS = ("due", "not_before", "remind_at", "minutes", "hours", "priority")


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


def field_of(header: str) -> str | None:
    """The task field that a header names. A unit may follow in brackets: 时长(小时)."""
    name, _, unit = unicodedata.normalize("NFKC", header).partition("(")
    field = _FIELDS.get(_squeezed(name))
    is_hours = _squeezed(unit) in ("h", "hr", "hrs", "hour", "hours", "小时")
    return "hours" if field == "minutes" and is_hours else field


def is_total(label: str) -> bool:
    return _squeezed(label) in _TOTALS


def is_placeholder(field: str, cell: str) -> bool:
    return field in _READ_FIELDS and _squeezed(cell) in _PLACEHOLDERS


def choice(field: str, cell: str) -> str | None:
    return _VALUES[field].get(_squeezed(cell))
