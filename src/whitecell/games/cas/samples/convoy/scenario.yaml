# The supplement's example: ten Stukas against eight merchants, a light cruiser and four destroyers.
# It prints no strengths for them, so these are this sample's stand-ins.
game: cas
title: The Stuka convoy

ships:
  - {name: M1, side: Britain, kind: merchant, area_aa: 0.1, light_aa: 0.5, light_guns: 20mm}
  - {name: M2, side: Britain, kind: merchant, area_aa: 0.1, light_aa: 0.5, light_guns: 20mm}
  - {name: M3, side: Britain, kind: merchant, area_aa: 0.1, light_aa: 0.5, light_guns: 20mm}
  - {name: M4, side: Britain, kind: merchant, area_aa: 0.1, light_aa: 0.5, light_guns: 20mm}
  - {name: M5, side: Britain, kind: merchant, area_aa: 0.1, light_aa: 0.5, light_guns: 20mm}
  - {name: M6, side: Britain, kind: merchant, area_aa: 0.1, light_aa: 0.5, light_guns: 20mm}
  - {name: T1, side: Britain, kind: tanker, area_aa: 0.1, light_aa: 0.5, light_guns: 20mm}
  - {name: T2, side: Britain, kind: tanker, area_aa: 0.1, light_aa: 0.5, light_guns: 20mm}
  - {name: D1, side: Britain, kind: destroyer, area_aa: 1.6}
  - {name: D2, side: Britain, kind: destroyer, area_aa: 1.6}
  - {name: D3, side: Britain, kind: destroyer, area_aa: 1.6}
  - {name: D4, side: Britain, kind: destroyer, area_aa: 1.6}
  - {name: Cruiser, side: Britain, kind: cruiser, area_aa: 4}

flights:
  - {name: Stukas, side: Germany, planes: 10, attack: dive}
