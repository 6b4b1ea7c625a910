game: watch
title: The coast
ships: ["Ajax, side Blue", "Kirov, side Red", "Tanker, side Red"]
