name: scored pillar
description: The one thing here that Old Ninety has been told not to dig. You can {command}hide{/} behind it.
safespot: true
