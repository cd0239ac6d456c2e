# A fuzzer needs clang and AddressSanitizer. Other builds only compile its source, for the linter.
if(CMAKE_C_COMPILER_ID STREQUAL "Clang" AND MALPAN_SANITIZE MATCHES address)
  set(can_fuzz TRUE)
  # It steers by what it sees run. Seeing the searches too would only slow them.
  file(GLOB_RECURSE seen ../src/base/*.c ../src/core/*.c ../src/check/*.c ../src/syntax/*.c ../src/languages/*.c ../src/problem/*.c
       ../src/format/*.c ../src/games/*.c ../verify/*.c)
  list(FILTER seen EXCLUDE REGEX "/(search|teaching)/|/(rules|solve|packed|position|move|main)\\.c$")
  set_source_files_properties(${seen} DIRECTORY .. PROPERTIES COMPILE_OPTIONS
                              -fsanitize=fuzzer-no-link)
endif()
foreach(name readers learner proofs formats examples)
  if(can_fuzz)
    add_executable(fuzz_${name} fuzz/${name}.c)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    file(GLOB seeds CONFIGURE_DEPENDS fuzz/fixtures/${name}/*)
    list(JOIN seeds "," seeds)
    set(runs 20000)
    if(name STREQUAL examples) # each run tries many drafts
      set(runs 2000)
    endif()
    add_test(NAME fuzz/${name} COMMAND fuzz_${name} -seed=1 -runs=${runs} "-seed_inputs=${seeds}"
                                       -dict=${CMAKE_CURRENT_LIST_DIR}/${name}.dict)
  else()
    add_library(fuzz_${name} OBJECT fuzz/${name}.c)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE malpan_cli verifier)
endforeach()
