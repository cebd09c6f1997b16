# Drafts that need no model. They promise nothing, and leave only with the owner's approval.
received:
  zh: 你好，来信已收到，我看过之后回复你。
  en: Thank you for your mail. I will look at it and get back to you.
chaser:
  zh: "你好，\n\n想跟进一下「{topic}」，请问现在进展如何？\n\n谢谢！"
  en: "Hello,\n\nI am following up on \"{topic}\". Could you let me know where it stands?\n\nThank you."
handing_over:
  zh: 请跟进下面这封邮件，有结果告诉我。谢谢！
  en: Please take this over, and let me know the outcome. Thank you.
