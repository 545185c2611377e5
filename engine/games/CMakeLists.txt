set(games bloodwars dofus dq9 sword_x_staff)

rollscope_library(games SOURCES registry.cpp PUBLIC rollscope::sim)
foreach(game IN LISTS games)
  add_subdirectory(${game})
  target_link_libraries(rollscope_games PRIVATE rollscope::${game})
endforeach()
