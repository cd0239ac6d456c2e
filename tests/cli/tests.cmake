set_tests_properties(cli/memory cli/parallel cli/parallel_class PROPERTIES LABELS plain)
