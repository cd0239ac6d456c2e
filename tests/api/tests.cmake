# Apple's linker has no --wrap.
if(NOT APPLE)
  add_executable(api_allocation_test api/allocation.c)
  target_link_libraries(api_allocation_test PRIVATE test_support)
  target_link_options(api_allocation_test PRIVATE "LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc")
  add_test(NAME api/allocation COMMAND api_allocation_test)
endif()
