# Mutants of the judge that no test can kill, in the form of refimpl.yaml.
equivalent: {}
