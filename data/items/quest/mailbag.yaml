name: mailbag
description: >-
  The label lists three items. "A receipt, for Mr Adeyemi, Locker 14, now said to be poultry. A claim ticket,
  for the last bag in Arrivals. A letter, for the late Mr Pym, who may be found in his own memory."
tradeable: false
