from pea.assistant.area import Area

AREA = Area(
    sections={"feishu": "pea.adapters.feishu.settings:FeishuSettings"},
    channels={"feishu": "pea.assistant.feishu.channel:FeishuChannel"},
)
