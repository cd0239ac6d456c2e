# Every NAME.test.js runs in Chromium. They need `npm ci` and the target `web`, as `make test` sees to.
file(GLOB page_tests CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.test.js)
foreach(script ${page_tests})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME web/${name} COMMAND node ${script})
  set_tests_properties(web/${name} PROPERTIES LABELS unsanitized TIMEOUT 900
                       ENVIRONMENT "MALPAN_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
set_property(TEST web/draft web/sight APPEND PROPERTY LABELS slow)

# Those in long/ wait for compilers and for time limits.
file(GLOB long_tests CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/long/*.test.js)
foreach(script ${long_tests})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME web/long/${name} COMMAND node ${script})
  set_tests_properties(web/long/${name} PROPERTIES LABELS browser TIMEOUT 900
                       ENVIRONMENT "MALPAN_BUILD=${PROJECT_BINARY_DIR}")
endforeach()

# The main ones again, in the second browser.
foreach(name draft match released_links released_storage solutions workbench)
  add_test(NAME web/firefox/${name} COMMAND node ${CMAKE_CURRENT_LIST_DIR}/${name}.test.js)
  set_tests_properties(web/firefox/${name} PROPERTIES LABELS browser TIMEOUT 900
                       ENVIRONMENT "MALPAN_BUILD=${PROJECT_BINARY_DIR};MALPAN_BROWSER=firefox")
endforeach()
