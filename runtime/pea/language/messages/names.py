"""Whether words are shaped like the name of a person or a party that the records do not hold."""

from pea.core.patterns import lazy_pattern

_SURNAME = (
    "[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任"
    "卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付傅方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔常汤]"
)
_TITLE = "总监|总|律师|老师|经理|姐|哥|工|董|医生|会计|主任|教授|博士|老板|师傅"
_PARTY = (
    "法务|财务|人事|行政|客户|供应商|物业|老板|房东|中介|银行|猎头|甲方|乙方|运维|投资人|领导|秘书|助理"
    "|[^\x00-\x7f]{2}(?:部|团队)|hr|legal|finance|accounting|procurement|(?:the )?[a-z]+ team"
    "|the (?:client|vendor|bank|landlord|lawyer|auditors?|board)"
)
_NAME = lazy_pattern(f"[小老阿]{_SURNAME}|{_SURNAME}(?:{_TITLE}|[^\x00-\x7f]{{1,2}})|{_PARTY}")
_CAPITALIZED = lazy_pattern(r"(?:(?:Mrs?|Ms|Dr)\.? )?[A-Z][a-z]+(?: [A-Z][a-z]+)?")
_PRONOUN = lazy_pattern("he|she|it|we|you|they|me|him|her|them|us|this|that|the|who|what")


def is_name(typed: str, normalized: str) -> bool:
    if _CAPITALIZED.fullmatch(typed) and not _PRONOUN.fullmatch(normalized):
        return True
    return _NAME.fullmatch(normalized) is not None
