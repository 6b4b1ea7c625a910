"""The rules, a file for each subject. Each is a pure function of frozen values and dice."""
