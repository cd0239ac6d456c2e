set_tests_properties(cli/memory cli/parallel PROPERTIES LABELS plain)
