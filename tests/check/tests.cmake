# Nearly all of their time goes to compilers and to learners' programs.
set_tests_properties(check/languages check/mistakes PROPERTIES LABELS plain)
# Each check uses every core.
set_tests_properties(check/crashes check/languages check/mistakes check/report check/runaway
                     PROPERTIES PROCESSORS 2)
