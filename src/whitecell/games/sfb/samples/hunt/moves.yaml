# The dice that the story turns on are real ones, typed in.
moves:
  - {side: Federation, orders: {units: ["Resolute, eccm 4, ecm 2"]}}
  - {side: Romulans, orders: {units: ["Talon, ecm 2, eccm 4"]}}
  - {}
  - {side: Federation, event: launch, fields: {unit: Resolute, target: Talon, name: Drone, speed: 20, self_guiding: yes, eccm: 2}}

  # The Talon enters the cloud. The cruiser loses lock-on, and the drone keeps its own until it is shot down.
  - {fields: {impulse: 6, moves: ["Talon, hex 1516", "Resolute, hex 1215", "Drone, hex 1316"]}, dice: [6, 1]}
  - {side: Romulans, event: fire, fields: {unit: Talon}}
  - {side: Federation, event: remove, fields: {unit: Drone}}

  # Firing exposed it for one impulse.
  - {fields: {impulse: 12, moves: ["Talon, hex 1716", "Resolute, hex 1315"]}, dice: [6]}
  - {side: Romulans, event: cloak, fields: {unit: Talon}}
  - {fields: {end_turn: yes}}

  # Turn 2: it runs, and the cruiser puts everything into ECCM and regains lock-on.
  - {side: Federation, orders: {units: ["Resolute, eccm 6"]}}
  - {side: Romulans, orders: {units: ["Talon, speed 20"]}}
  - {dice: [2]}
  - {fields: {impulse: 10, moves: ["Talon, hex 2216, speed 8", "Resolute, hex 1816"]}}
  - {side: Romulans, event: cloak, fields: {unit: Talon, "on": no}}
  - {side: Romulans, event: fire, fields: {unit: Talon}}
  - {fields: {impulse: 32}}
