name: crack survey
description: >-
  Three hundred houses, each marked STANDS or GOES, "in the event of the proposed acceleration". The label
  says 213.
tradeable: false
