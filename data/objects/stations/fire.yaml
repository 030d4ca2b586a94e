name: fire
description: >-
  Somebody's logs, burning well. {command}cook{/} on it while it lasts, or {command}stoke{/} it with more.
color: "D0"
station_type: fire
