# A jammed unit is shocked when this die plus the jamming reaches shocked_on.
shock: {rule: EW12, basis: printed, die: 6, shocked_on: 6}

# The share of ECM plus jamming that a unit gets as power units.
power: {rule: EW20, basis: printed, percent: 75}

availability: {rule: EW19, basis: printed, suits_per_vehicle: 12}

# A pod of your own may have any of ecm, jamming, spotting and targeting.
pods:
  spotting: {basis: printed, spotting: 2}
  targeting: {basis: printed, targeting: 3}
  ECM 1: {basis: printed, ecm: 1}
  ECM 2: {basis: printed, ecm: 2}
  ECM 3: {basis: printed, ecm: 3}
  jamming 1: {basis: printed, jamming: 1}
  jamming 2: {basis: printed, jamming: 2}
  jamming 3: {basis: printed, jamming: 3}

# plentiful: left out of the count of EW vehicles.
# ew_vehicle: named as one with no ratings printed, so they must be given here or in the scenario.
units:
  Neuspotter: {basis: printed, automated: yes, plentiful: yes, spotting: 2, targeting: 3}
  Janus: {basis: printed, ecm: 3, jamming: 3}
  Nutrocker: {basis: printed, automated: yes}
  Racoon: {basis: printed, ew_vehicle: yes}
  Konrad: {basis: printed, ew_vehicle: yes}
  KrachenVogel: {basis: printed, ew_vehicle: yes, plentiful: yes}
