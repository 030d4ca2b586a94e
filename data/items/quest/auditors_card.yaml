name: Auditor's card
description: >-
  It says "214, AIDE-MEMOIRE. Safe: what I water, what I wind, what I have never needed."
tradeable: false
