# A made-up crisis round a made-up island, with three teams. All times are UTC, and all distances statute miles.
# A place is latitude and longitude, MGRS, a town, or one of the areas below.
game: thunder
title: The Kessa crisis
start: 2000-03-06 06:00
stage: 1            # 2 is war, and 3 tactical combat
weather: clear      # wherever no area has its own

sides:              # intelligence: it knows when foreign satellites pass, and is told weekly for the places it watches
  - {name: Blue, intelligence: yes, weather_satellite: yes}
  - {name: Red, intelligence: yes, watch: [Kessa]}
  - {name: Green, abstract: leases its communications from Blue}

areas:
  - name: Kessa
    position: 12.0N 62.0E
    radius: 25
    weather: clear
    coast: [12.10N 62.205E, 12.15N 62.17E, 12.14N 62.09E, 12.18N 62.01E, 12.13N 61.91E, 12.09N 61.79E, 11.98N 61.76E,
            11.90N 61.84E, 11.87N 61.94E, 11.80N 62.03E, 11.85N 62.14E, 11.95N 62.16E, 12.03N 62.23E]
  - {name: North Roads, position: 14.2N 61.0E, radius: 60}
  - {name: Port Amber, position: 12.1N 62.2E, radius: 5, urban: yes, backscatter: 1}

satellites:         # a name that starts with a type needs no type
  - {name: KH-12, side: Blue, orbit: 1, elevation: 1}
  - {name: KH-13, side: Blue, orbit: 2, elevation: 2}
  - {name: Lacrosse, side: Blue, orbit: 1, elevation: 2}
  - {name: Mercury, side: Blue, station: 0N 60E}
  - {name: Prowler, side: Blue, station: 10N 60E}
  - {name: Arkon, side: Red, orbit: 2, elevation: 2}
  - {name: Oblik, side: Red, orbit: 1, elevation: 3}
  - {name: Orlets, side: Red, orbit: 1, elevation: 2}
  - {name: US-A, side: Red, orbit: 1, elevation: 5}
  - {name: Ofeq, side: Green, orbit: 2, elevation: 4, expires: 2000-04-10}

uavs:
  - {name: Global Hawk, side: Blue, base: 7.3S 72.4E}
  - {name: Pioneer, side: Red}
  - {name: Outrider, side: Green}

# Keep these in a spreadsheet with the same columns, and bring it in again with `whitecell event FILE world SHEET`.
objects:
  - {name: Amber docks, side: Red, class: port, type: naval base, position: 12.10N 62.20E}
  - {name: 4th Landing Group, side: Red, class: large ship, type: landing ship, count: 3, position: 12.11N 62.22E, traits: [hot, emitting radar], detail: loading vehicles}
  - {name: Kilo 1, side: Red, class: submarine, type: Kilo, position: 12.25N 62.25E, traits: [periscope]}
  - {name: Kessa field, side: Red, class: airfield, type: fighter base, position: 11.95N 61.90E}
  - {name: 9th Fighter Regiment, side: Red, class: aircraft, type: Su-27, count: 18, position: 11.96N 61.91E}
  - {name: Dummy battery, side: Red, class: missile site, type: SAM battery, position: 12.05N 61.85E, traits: [decoy]}
  - {name: True battery, side: Red, class: missile site, type: SAM battery, position: 11.88N 62.05E, traits: [camouflaged, netted]}
  - {name: Hill radar, side: Red, class: radar site, type: search radar, position: 12.02N 62.01E, traits: [camouflaged], bands: [radar]}
  - {name: 2nd Tank Battalion, side: Red, class: vehicle, type: T-72, count: 31, position: 12.08N 62.12E, traits: [hot, moving]}
  - {name: Marines, side: Red, class: troops, type: naval infantry, count: 600, position: 12.09N 62.18E}
  - {name: Task Force 70, side: Blue, class: large ship, type: carrier, position: 14.30N 61.10E, traits: [hot, moving, emitting radar]}
  - {name: Screen, side: Blue, class: small ship, type: frigate, count: 4, position: 14.20N 61.25E, traits: [hot, moving]}
  - {name: Convoy, side: Green, class: large ship, type: freighter, count: 5, position: 13.80N 60.60E, traits: [moving]}
