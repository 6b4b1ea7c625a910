tables:
  - title: Chance to hit (EW9, EW22)
    note: An automated firer takes the higher of ECM and jamming (EW10).
    question: shot
    rows: {vary: base, values: 2..12, label: Needed}
    columns: {vary: ecm, values: 0..5, label: Enemy's active ECM}
    cell: "{hit}"

  - title: Painted shots (EW9, EW14)
    note: The whole change to the number needed, with the ECM counted.
    question: shot
    rows: {vary: painted, values: 0..4, label: Bonus}
    columns: {vary: ecm, values: 0..5, label: Enemy's active ECM}
    cell: "{+modifier}"

  - title: Automated firers (EW10)
    note: The change to the number needed.
    question: shot
    fields: {automated: yes}
    rows: {vary: jamming, values: 0..4, label: Jamming}
    columns: {vary: ecm, values: 0..5, label: Enemy's active ECM}
    cell: "{+modifier}"

  - title: Cost of a hex to an automated unit (EW11)
    question: move
    fields: {automated: yes}
    rows: {vary: jamming, values: 0..4, label: Jamming}
    columns: {vary: hexes, values: 1..4, label: Terrain cost}
    cell: "{cost}"

  - title: Shock at the turn's end (EW12)
    note: Each jammed unit rolls. With a dash there is no roll.
    question: shock
    rows: {vary: jamming, values: 0..5, label: Jamming}
    cells: {Roll: "{needs}+", Chance: "{shocked>=1}"}

  - title: An automated aircraft crashes (EW17)
    note: It starts unshocked, and the jamming stays the same.
    question: crash
    rows: {vary: jamming, values: 1..4, label: Jamming}
    columns: {vary: turns, values: 2..6, label: Within this many turns}
    cell: "{crashed}"

  - title: Power units (EW20)
    note: Only with the option power units.
    question: power
    rows: {vary: ecm, values: 0..4, label: ECM}
    columns: {vary: jamming, values: 0..4, label: Jamming rating}
    cell: "{power_units}"
