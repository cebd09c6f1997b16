# What the owner says in `pea demo`. Each moment is also a tick. Every answer is computed.
day: "2027-01-12"
moments:
  - at: "07:30"
    zh: 周四下午三点前把报价发给王总，大概两小时
    en: send the quote to Mr Wang by Thursday 3pm, about 2 hours
  - at: "07:31"
    zh: 周五前写完预算方案 3小时
    en: write the budget by Friday, 3h
  - at: "07:32"
    zh: 今天下午5点到6点陪孩子 别排工作
    en: keep today 5-6pm free for the kids
  - at: "07:33"
    zh: 下午3点提醒我给李律师回电话
    en: remind me at 3pm to call the lawyer
  - at: "07:34"
    zh: 招聘计划交给赵敏，今天给我
    en: ask Priya for the hiring plan by today
  - at: "07:35"
    zh: 今天下午4点跟赵敏1on1
    en: 1:1 with Priya today 4pm
  - at: "07:36"
    zh: 下次跟赵敏1on1记得聊晋升
    en: next 1:1 with Priya, raise her promotion
  - at: "08:00"
  - at: "08:40"
    zh: 今天上午10点到11点 产品评审会
    en: product review meeting today 10-11am
  - at: "11:10"
    zh: 现在干嘛
    en: what should I do now
  - at: "14:30"
    zh: 给王总的报价搞定了，花了两个半小时
    en: the quote is done, took 2.5 hours
  - at: "15:00"
  - at: "15:20"
    zh: 预算方案推到明天
    en: push the budget to tomorrow
  - at: "15:50"
  - at: "21:00"
