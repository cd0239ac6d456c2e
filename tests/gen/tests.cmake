set_tests_properties(gen/stored PROPERTIES LABELS plain)
