"""The rules, each written once for questions, saved games and odds. Their wording is in data/rules.yaml."""
