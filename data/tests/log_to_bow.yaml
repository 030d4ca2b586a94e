name: Pine and flax become a bow and arrows
character:
  room: 15
  quest_done: tutorial
  skills: {fletching: 3}
  items: {bronze_axe: 1, knife: 1, sickle: 1, bronze_bar: 1, feather: 15, pine_log: 1}
steps:
  - send: chop pine
    check: {has_item: {pine_log: 2}}
  - send: stop
  - apply: {teleport: 116}
    send: use flax field
    check: {has_item: flax}
  - apply: {teleport: 812}
    send: craft bowstring
    check: {has_item: bowstring}
  - send: fletch pine bow
    check: {has_item: pine_bow}
  - send: fletch 1 shaft
    check: {has_item: {arrow_shaft: 15}}
  - apply: {teleport: 809}
    send: smith arrowheads
    check: {has_item: {bronze_arrowheads: 15}}
  - send: fletch bronze arrow
    check: {has_item: {bronze_arrow: 15}}
  - send: [wield bow, wear arrows]
    check: {wearing: [pine_bow, bronze_arrow]}
