name: relay
description: It clicked forty million times and then thought better of it. {command}salvage{/} it to learn why.
value: 10
salvage: {level: 10, xp: 20}
