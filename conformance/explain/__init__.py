"""The worked solution of a case: `working` records it, `solution` words it, two views show it."""
