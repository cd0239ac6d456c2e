add_executable(portable_check check/portable.c)
target_link_libraries(portable_check PRIVATE malpan_cli)

# Nearly all of their time goes to compilers and to learners' programs.
set_tests_properties(check/class_reports check/mistakes check/wasm PROPERTIES LABELS plain)
# Each check uses every core.
set_tests_properties(check/crashes check/findings check/languages check/mistakes check/report check/runaway
                     PROPERTIES PROCESSORS 2)
set_tests_properties(check/csharp check/go check/kotlin PROPERTIES LABELS "long;plain" PROCESSORS 2)
