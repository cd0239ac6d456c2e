# Every NAME_test.c is a cmocka program, and every NAME_test.sh drives the built program. A test
# is called by its path without the ending, as in `ctest -R duel/`. A folder's tests.cmake may add
# more, or set properties.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c reference/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC malpan_cli PkgConfig::CMOCKA)

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c */*_test.sh)
foreach(source ${tests})
  string(REGEX REPLACE "_test\\.(c|sh)$" "" name ${source})
  if(source MATCHES "\\.c$")
    string(REPLACE "/" "_" target ${name}_test)
    add_executable(${target} ${source})
    target_link_libraries(${target} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${target})
  else()
    add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${source})
    set_tests_properties(${name} PROPERTIES LABELS shell)
  endif()
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77 ENVIRONMENT
    "MALPAN=$<TARGET_FILE:malpan>;MALPAN_SOURCE=${PROJECT_SOURCE_DIR};MALPAN_BUILD=${PROJECT_BINARY_DIR}")
endforeach()

file(GLOB extras CONFIGURE_DEPENDS */tests.cmake)
foreach(extra ${extras})
  include(${extra})
endforeach()
include(suites.cmake)
