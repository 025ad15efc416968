"""Official xgboost, the reference, Python objects and commands, behind one interface."""
