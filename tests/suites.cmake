# Which suite each test is in. docs/building.md says when each suite runs.
function(label name)
  set_property(TEST ${ARGN} APPEND PROPERTY LABELS ${name})
endfunction()

# A test with none of these labels is quick.
label(slow check/as_written check/crashes check/findings check/generators gen/folder check/languages check/luck
      check/function check/mistakes check/reference check/report check/runaway
      check/syntax check/truth check/warm check/wasm docs/examples gen/written package/install
      release/check web/match web/playground web/replay web/solutions web/steady web/tree
      web/workbench)
label(slow check/leads class/code docs/problems)
label(slow format/generators web/open web/problem)
label(toolchains check/csharp check/go check/kotlin)

# Not repeated under the sanitizers: they measure memory, or spend their time outside malpan's C.
label(unsanitized check/class_reports check/mistakes check/wasm cli/memory cli/parallel
      cli/parallel_class docs/examples gen/stored layout/circles layout/layers package/install
      release/check)
