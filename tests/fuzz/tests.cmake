# The fuzzer needs clang and AddressSanitizer. Other builds only compile its source, for the linter.
if(CMAKE_C_COMPILER_ID STREQUAL "Clang" AND MALPAN_SANITIZE MATCHES address)
  add_executable(fuzz_readers fuzz/readers.c)
  target_compile_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_readers PRIVATE -fsanitize=fuzzer malpan_games)
  file(GLOB seeds CONFIGURE_DEPENDS fuzz/fixtures/*)
  list(JOIN seeds "," seeds)
  add_test(NAME fuzz/readers COMMAND fuzz_readers -seed=1 -runs=20000 "-seed_inputs=${seeds}"
                                     -dict=${CMAKE_CURRENT_LIST_DIR}/words.dict)
else()
  add_library(fuzz_readers OBJECT fuzz/readers.c)
  target_link_libraries(fuzz_readers PRIVATE malpan_games)
endif()
