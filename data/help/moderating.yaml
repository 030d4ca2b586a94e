name: Moderating
category: Staff
aliases: [moderator]
description: |-
  {command}reports{/} lists players' reports, and {command}reports close 3{/} clears one. {command}broadcast{/} and your words tells everyone.
  {command}kick NAME REASON{/} disconnects a player. {command}mute NAME MINUTES{/} and {command}unmute NAME{/} take away and restore their voice. {command}ban NAME REASON{/} and {command}unban NAME{/} shut and open their account.
  Mutes and bans cover a whole account, online or not. Unless you are an admin, you can act only on roles below your own, and all that you do goes to the audit log.
