"""Office words in both languages, so that 护照 finds a task called "renew passport"."""

_PAIRS = """
doc 文档 document 文档 passport 护照 visa 签证 budget 预算 quote 报价 quotation 报价
interview 面试 candidate 候选人 backend 后端 frontend 前端 research 调研 design 设计
contract 合同 invoice 发票 expense 报销 report 报告 proposal 方案 plan 方案 meeting 会议
email 邮件 mail 邮件 flight 机票 hotel 酒店 insurance 保险 rent 房租 review 评审 test 测试
release 发布 launch 上线 hiring 招聘 client 客户 customer 客户 investor 投资人 dentist 牙医
lawyer 律师 finance 财务 data 数据 code 代码 paper 论文 resume 简历 demo 演示 backup 备份
standup 站会
roadmap 路线图 requirement 需求 training 培训 salary 工资 tax 报税 website 官网 slide ppt deck ppt
"""
_WORDS = _PAIRS.split()
GLOSSARY = dict(zip(_WORDS[::2], _WORDS[1::2], strict=True))
