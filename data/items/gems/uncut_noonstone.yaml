name: uncut noonstone
description: A blister from the sunward face. It is bright inside, like a shut oven.
value: 1900
color: "E2"
