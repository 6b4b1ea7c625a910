"""Files and flags as users type them, turned into models or into messages that name the line at fault."""
