set_tests_properties(package/install PROPERTIES LABELS plain)
