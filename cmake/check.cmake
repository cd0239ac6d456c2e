# `malpan check`: its harnesses, each as harness_NAME_ENDING, and iconv for sources in CP949.
find_package(Iconv REQUIRED)
target_link_libraries(malpan_front PUBLIC Iconv::Iconv)

foreach(file allowances.h call.c everything.hpp Harness.java prepare.py run.cjs run.py support.c)
  string(MAKE_C_IDENTIFIER "harness_${file}" name)
  string(TOLOWER ${name} name)
  malpan_embed(malpan_front ${name} src/check/harness/${file})
endforeach()
