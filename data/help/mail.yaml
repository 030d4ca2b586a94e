name: Mail
category: Company
aliases: [letters]
description: |-
  {command}mail Ada See you at the bank{/} sends a letter, whether she is online or not.
  {command}mail{/} lists yours. {command}mail read{/} opens the first unread one, and {command}mail read 2{/} the second. {command}mail delete 2{/} and {command}mail delete all{/} make room: a box holds 50, and 10 from any one sender.
