moves:
  - {side: SDR, phrase: no fuel and no maps}

  # Turn 1 is the supplement's example, SDR 2/0 against 3/3. The shock dice are real ones, typed in.
  - {side: SDR, orders: {units: ["Konrad, ecm 2"]}}
  - {side: Mercenaries, orders: {units: ["Janus, ecm 3, jamming 3"]}}
  - {}
  - {side: SDR, event: paint, fields: {unit: Neuspotter, target: Janus}}
  - {dice: [1, 5, 3, 2]}

  # Turn 2: the Janus holds its fire and is overrun, and the backup takes over.
  - {side: SDR, same: yes}
  - {side: Mercenaries, orders: {units: ["Janus, ecm 3, jamming 3", "Racoon, ecm 1, jamming 2"]}}
  - {}
  - {side: SDR, event: spot, fields: {unit: Neuspotter, targets: [Janus, Racoon]}}
  - {event: overrun, fields: {unit: Janus, fires: no}}
  - {event: lost, fields: {unit: Janus, by: overrun}}
  - {}

  # Turn 3: the supplement's dogfight, 4 against 3.
  - {side: SDR, orders: {units: ["Konrad, ecm 2", "Hornisse 1, dogfight", "Hornisse 2, dogfight, ecm 2"]}}
  - {side: Mercenaries, orders: {units: ["Racoon, ecm 1, jamming 2", "Falke, dogfight"]}}
  - {}
  - {side: SDR, event: dogfight}
  - {side: Mercenaries, event: dogfight}
  - {event: lost, fields: {unit: Falke, by: other}}
  - {}

  # Turn 4: the Konrad makes an overrun, and gives up its ECM to do it.
  - {side: SDR, orders: {units: ["Konrad, ecm 2"]}}
  - {side: Mercenaries, same: yes}
  - {}
  - {event: overrun, fields: {unit: Konrad, fires: yes}}
  - {}

  # Turn 5 is left in play.
  - {side: SDR, orders: {units: ["Konrad, ecm 2, countering ecm", "Hornisse 2, ground attack, ecm 2"]}}
  - {side: Mercenaries, same: yes}
  - {}
