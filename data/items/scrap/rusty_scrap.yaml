name: rusty scrap
description: A clot of brackets and something with a dial. At a rig, {command}identify{/} turns it into charges.
value: 3
color: "89"
scrap_grade: 1
