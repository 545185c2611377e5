# Each folder uses only those before it, and a test of the includes reads this list.
foreach(folder base platform formats schema timeline sim grid games scenario replay play analysis
               report api cli)
  if(NOT (EMSCRIPTEN AND folder MATCHES "api|cli"))
    add_subdirectory(${folder})
  endif()
endforeach()
