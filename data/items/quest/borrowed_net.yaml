name: borrowed net
description: >-
  More darn than net, and known by sight to every shop in the market. It will still hold a minnow.
tradeable: false
tool_type: net
tool_speed: 5
