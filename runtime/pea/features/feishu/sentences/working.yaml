on_it: {zh: 收到，我看一下…, en: "On it…"}
