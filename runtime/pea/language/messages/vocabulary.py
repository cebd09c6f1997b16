"""Pieces of forms that the rules of several features share."""

# The driver lets these stand around any form, so no rule names them.
OPENING = """(对了|哦对了|另外|还有|顺便|然后|再就是|嗯|哦|啊|哎|哎呀|唉|那|那就|好的|麻烦|麻烦你|请
    |请你|你|帮我|帮忙|给我|差点忘了|ok|okay|oh|oops|hey|hi|btw|also|and|then|so|well|please|pls|plz
    |um|fyi|actually|yeah|just|almost forgot|i (want|need|would like) you to|i'd like you to
    |(polite: 能不能|可不可以|能否|可以|能|(can|could|would|will) (you|u))
    |(imagined: (要是|如果|假如|假设) [我]|(what if|what happens if|suppose) [i|we]))*"""
CLOSING = """(吧|啊|呀|哦|哈|啦|谢谢|please|pls|plz|thanks|thx|thank you|for me|too|🙏|👍
    |(polite: 好吗|可以吗|行吗|好不好)|(wondering: [的话] [会] (怎么样|怎样|如何|有什么影响)))*"""
# These part two clauses with no comma.
JOINT = "(还有|另外|然后|顺便|并且|and|also|then)"

TO = "(到|至|成|为|to|till|til|until|for|into)"
SHOW = """(看|看看|看下|看一下|查|查查|查下|查一下|查看|查询|检查|显示|列出|列一下|告诉我
    |说说|发我|我想知道|我想看|我要看|(show|list|give|tell|read|send) [me]
    |display|check|see|view|open|pull up
    |bring up|(let me|i (want|need) to|i'd like to|can i) (see|know))"""
PRIORITY = "[优先级|priority] (priority: p0|p1|p2|p3)"
ESTIMATE = """(大概|大约|估计|预计|差不多|得|要|需要|(得|要) (弄|搞|做|写)|花|用时|耗时|约
    |about|around|roughly|maybe|est|for|[it|should|will] (take|takes))* <length>
    [左右|就够|就够了|就行|or so|long]"""
DUE = """(截止|截止到|截止日期|截止时间|最晚|最迟|期限|ddl|deadline|due|due date|no later than)"""
LEAD = "(提前 <lead:length>|<lead:length> (before|beforehand|ahead|ahead of|early|earlier))"
MUST_NOT_MISS = """(insist: [千万|绝对|一定] (不能|不要|别) (错过|漏|漏掉)|直到我确认
    |一直提醒 [我|到我确认]
    |[i] (must not|mustn't|can't|cannot|don't let me) miss [it|this|that]|keep reminding me
    |nag me)"""
MY_LIST = """([我的] (清单|列表|待办|待办事项|待办清单|待办列表|任务列表|任务清单) [上|里|中]
    |[my|the] ([todo|to-do|to do|task] list|list of things to do|todos|to-dos|tasks))"""
MY_CALENDAR = "([我的] (日历|日程|日程表) [上|里|中]|[my|the] (calendar|schedule))"
