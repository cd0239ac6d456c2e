foreach(part diagnosis shrink explain)
  target_sources(mistakes_${part}_test PRIVATE mistakes/pretend.c mistakes/learner.c)
endforeach()
