# What does a backup emitter buy the Mercenaries over six turns?
# Shooting stays on your table, so a loss is given a chance. This one is the sample's stand-in.
moves:
  - {side: SDR, orders: {units: ["Konrad, ecm 2"]}}
  - when: {control: [jamming, combined], power_units: on}    # the Janus splits 4, and the Racoon 2
    moves:
      - {plan: alone, side: Mercenaries, orders: {units: ["Janus, ecm 2, jamming 2"]}}
      - {plan: backup, side: Mercenaries, orders: {units: ["Janus, ecm 2, jamming 2", "Racoon, jamming 2"]}}
  - when: {control: [jamming, combined], power_units: off}
    moves:
      - {plan: alone, side: Mercenaries, orders: {units: ["Janus, ecm 3, jamming 3"]}}
      - {plan: backup, side: Mercenaries, orders: {units: ["Janus, ecm 3, jamming 3", "Racoon, ecm 1, jamming 2"]}}
  - when: {control: control}    # there is no jamming to declare
    moves:
      - {plan: alone, side: Mercenaries, orders: {units: ["Janus, ecm 3"]}}
      - {plan: backup, side: Mercenaries, orders: {units: ["Janus, ecm 3", "Racoon, ecm 1"]}}
  - times: 6
    moves:
      - {}    # the declarations are settled
      - {name: kill, chance: 15%, event: lost, fields: {unit: Janus, by: overrun}}
      - {}    # the turn ends
