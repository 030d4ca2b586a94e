name: Talking
category: Basics
aliases: [speak, ask, dialogue]
description: |
  {command}talk NAME{/} starts a conversation with a person or a machine. With only one to talk to, {command}talk{/} is enough. {command}speak{/} and {command}ask{/} do the same.

  Your replies are numbered: type a number to choose one. Other commands still work meanwhile, and walking away ends the conversation. People have new things to say as your quests move on.

  To speak to other players, use {command}say{/}. Some doors listen to that too.
