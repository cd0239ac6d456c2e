set_tests_properties(docs/examples PROPERTIES LABELS plain)
