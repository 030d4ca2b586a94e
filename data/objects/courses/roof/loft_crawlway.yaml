name: crawlway
description: A low way under the netting, deep in what pigeons do. It is obstacle 5 of the Roof Course.
inroom_description: The course goes on by the {object}crawlway{/}. Type {command}crawl{/}.
obstacle:
  verb: crawl
  level: 1
  xp: 6
  to: 733
  message: You wriggle through and do not look at your elbows.
