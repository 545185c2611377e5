# Writes the desktop entry. An archive does not know where it will be unpacked, so its entry
# looks for the program on the PATH.
if(DEFINED ENV{ROLLSCOPE_RELOCATABLE})
  set(program rollscope)
else()
  set(program "\"${CMAKE_INSTALL_PREFIX}/bin/rollscope\"")
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/rollscope.desktop.in"
               "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/applications/rollscope.desktop" @ONLY)
