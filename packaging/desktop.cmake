# Writes the desktop entry. An archive does not know where it will be unpacked, so its entry
# looks for the program on the PATH.
if(DEFINED ENV{ROLLSCOPE_RELOCATABLE})
  set(program rollscope)
else()
  # Escaped three times: as a quoted argument, as a value of the file, and against codes like %f.
  string(REGEX REPLACE [[(["`$\])]] [[\\\1]] program "${CMAKE_INSTALL_PREFIX}/bin/rollscope")
  string(REPLACE [[\]] [[\\]] program "${program}")
  string(REPLACE % %% program "\"${program}\"")
  # GNOME drops an entry whose program it cannot find, and it looks before it reads %% as %.
  if(program MATCHES %)
    string(PREPEND program "env ")
  endif()
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/rollscope.desktop.in"
               "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/applications/rollscope.desktop" @ONLY)
