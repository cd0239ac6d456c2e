# Copies libarchive's DLL from the conda prefix PREFIX into FOLDER, with the DLLs that it needs and
# Windows lacks, and the licences of the packages that they come from.
cmake_minimum_required(VERSION 3.19)

set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND "${OBJDUMP}")
set(library "${PREFIX}/Library/bin/archive.dll")
file(GET_RUNTIME_DEPENDENCIES LIBRARIES "${library}" RESOLVED_DEPENDENCIES_VAR needed
     UNRESOLVED_DEPENDENCIES_VAR of_windows PRE_EXCLUDE_REGEXES ^api-ms-)
file(REMOVE_RECURSE "${FOLDER}")
file(COPY "${library}" ${needed} DESTINATION "${FOLDER}")

file(GLOB records "${PREFIX}/conda-meta/*.json")
foreach(record ${records})
  file(READ "${record}" package)
  foreach(dll "${library}" ${needed})
    file(RELATIVE_PATH dll "${PREFIX}" "${dll}")
    string(FIND "${package}" "\"${dll}\"" found)
    if(found GREATER -1)
      get_filename_component(name "${record}" NAME_WLE)
      string(JSON unpacked GET "${package}" extracted_package_dir)
      file(COPY "${unpacked}/info/licenses/" DESTINATION "${FOLDER}/licences/${name}")
    endif()
  endforeach()
endforeach()
