name: sluice gate
description: A slab of tarred oak, leaning on nothing. You can {command}hide{/} here.
safespot: true
