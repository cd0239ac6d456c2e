foreach(part diagnosis shrink explain confirm)
  target_sources(mistakes_${part}_test PRIVATE mistakes/pretend.c mistakes/learner.c)
endforeach()
