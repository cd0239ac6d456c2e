set_tests_properties(layout/circles layout/layers PROPERTIES LABELS plain)
