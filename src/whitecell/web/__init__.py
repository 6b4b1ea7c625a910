"""The web table: parse, call, show. Pages are drawn here, and work without their script."""
