# malpan_layer(NAME [USES LAYER...] [PRIVATELY LAYER...] [EXCEPT REGEX]) builds src/NAME as the
# static library malpan_NAME, from the objects of malpan_NAME_objects.
#
# src/ is on no include path. Each layer's path has a folder with one link in it, to that layer, so
# a file cannot include a header of a layer that it is not declared to use. What a layer uses
# PRIVATELY is hidden from those above it: that is how the checker is kept from the system.
function(malpan_layer name)
  cmake_parse_arguments(layer "" EXCEPT "USES;PRIVATELY" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.c)
  if(layer_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/src/${name}(/.*)?${layer_EXCEPT}")
  endif()
  list(TRANSFORM layer_USES PREPEND malpan_)
  list(TRANSFORM layer_PRIVATELY PREPEND malpan_)

  set(headers "${PROJECT_BINARY_DIR}/layers/${name}")
  file(MAKE_DIRECTORY "${headers}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${name}" "${headers}/${name}" SYMBOLIC)

  add_library(malpan_${name}_objects OBJECT ${sources})
  set_target_properties(malpan_${name}_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                          C_VISIBILITY_PRESET hidden)
  add_library(malpan_${name} STATIC $<TARGET_OBJECTS:malpan_${name}_objects>)
  foreach(target malpan_${name}_objects malpan_${name})
    target_include_directories(${target} PUBLIC include "${headers}")
    target_link_libraries(${target} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATELY})
  endforeach()
endfunction()
