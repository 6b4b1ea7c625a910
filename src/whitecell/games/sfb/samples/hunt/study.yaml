# The Talon runs into the cloud. How much should the cruiser put into ECCM to keep its lock-on?
moves:
  - {side: Romulans, orders: {units: ["Talon, ecm 2, eccm 4"]}}
  - {plan: ECCM 2, side: Federation, orders: {units: ["Resolute, eccm 2, ecm 4"]}}
  - {plan: ECCM 4, side: Federation, orders: {units: ["Resolute, eccm 4, ecm 2"]}}
  - {plan: ECCM 6, side: Federation, orders: {units: ["Resolute, eccm 6"]}}
  - {}    # the allocations are made
  - {fields: {impulse: 6, moves: ["Talon, hex 1516", "Resolute, hex 1215"]}}
  - {fields: {impulse: 12, moves: ["Talon, hex 1716", "Resolute, hex 1315"]}}
  - {fields: {end_turn: yes}}

  # Turn 2, with the same allocations.
  - {}
  - {fields: {impulse: 10, moves: ["Talon, hex 2216, speed 20", "Resolute, hex 1816"]}}
  - {fields: {end_turn: yes}}
