# Each folder is one program, bench_FOLDER, which prints its own table. `make bench` runs them all.
file(GLOB mains CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */main.c)
foreach(main ${mains})
  get_filename_component(folder ${main} DIRECTORY)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_executable(bench_${folder} ${sources})
  target_include_directories(bench_${folder} PRIVATE .)
  target_link_libraries(bench_${folder} PRIVATE malpan_cli)
  target_compile_definitions(bench_${folder} PRIVATE MALPAN_PROGRAM="$<TARGET_FILE:malpan>"
                                                     MALPAN_SOURCE="${PROJECT_SOURCE_DIR}")
  add_dependencies(bench_${folder} malpan)
endforeach()
target_link_libraries(bench_mutants PRIVATE ${CMAKE_DL_LIBS})
target_link_libraries(bench_platforms PRIVATE verifier)
