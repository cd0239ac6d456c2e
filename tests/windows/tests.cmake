# These need `make windows` and Wine, as `scripts/suites` sees to.
set(environment "MALPAN_SOURCE=${PROJECT_SOURCE_DIR};MALPAN_BUILD=${PROJECT_BINARY_DIR}")
foreach(step start stop)
  add_test(NAME windows/${step} COMMAND bash ${CMAKE_CURRENT_LIST_DIR}/server.sh ${step})
  set_tests_properties(windows/${step} PROPERTIES LABELS wine ENVIRONMENT "${environment}")
endforeach()
set_tests_properties(windows/start PROPERTIES FIXTURES_SETUP wine)
set_tests_properties(windows/stop PROPERTIES FIXTURES_CLEANUP wine)

# They share one temporary folder, and look at what is left in it.
set_tests_properties(windows/check windows/class windows/console windows/package windows/paths windows/same
  windows/open windows/problem windows/tools
  PROPERTIES LABELS wine FIXTURES_REQUIRED wine RESOURCE_LOCK wine_temporary)

# The command line's own tests, but for those of signals, FIFOs, devices and process limits.
foreach(name cli/analyze cli/batch cli/cases cli/mistakes cli/replay cli/solve cli/tree cli/usage
             gen/command release/commands)
  add_test(NAME windows/${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.sh)
  set_tests_properties(windows/${name} PROPERTIES LABELS wine FIXTURES_REQUIRED wine
    TIMEOUT 900 SKIP_RETURN_CODE 77
    ENVIRONMENT "MALPAN=${CMAKE_CURRENT_LIST_DIR}/bin/malpan;${environment}")
endforeach()
