speaks_mcp:
  zh: pea mcp 的标准输出只用于 MCP 协议。
  en: The standard output of pea mcp carries MCP alone.
  hint: {zh: 请去掉 --json。, en: Leave out --json.}
not_a_tool:
  zh: "{{ name }} 不能通过 MCP 调用。"
  en: "{{ name }} is not offered over MCP."
  hint:
    zh: 不带参数调用 help 可看到全部可用的。其余的请主人在飞书或终端里操作。
    en: Call help with no topic for all that is. The rest the owner does in Feishu or a terminal.
