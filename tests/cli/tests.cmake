set_tests_properties(cli/memory PROPERTIES LABELS plain)
