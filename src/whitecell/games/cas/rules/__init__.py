"""The rules, as pure functions. data/rules.yaml gives each in words."""
