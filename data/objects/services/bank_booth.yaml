name: bank booth
description: A hatch with a brass grille. {command}bank{/} here, and the same locker turns up at every other.
color: "DC"
bank: true
