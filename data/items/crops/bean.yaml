name: bean
description: A pod as long as a forearm, from growing up an aerial.
value: 14
