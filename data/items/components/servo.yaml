name: servo
description: A motor that knows where it is. Taking it apart teaches a fair amount of Technology.
value: 28
salvage: {level: 25, xp: 45}
