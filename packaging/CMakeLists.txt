# What `./run install` and `./run package` put in place. The result can be moved anywhere.
add_custom_target(installable DEPENDS product rollscope_engine)

install(TARGETS ${programs} DESTINATION bin)
install(TARGETS rollscope_engine DESTINATION lib)
install(DIRECTORY ../engine/api/rollscope DESTINATION include)
install(DIRECTORY ../assets DESTINATION share/rollscope)
install(DIRECTORY ${data_dir}/parsed DESTINATION share/rollscope OPTIONAL)
# What `rollscope share -o` copies, if `./run web` has made it.
install(FILES ../build/web/rollscope.html DESTINATION share/rollscope OPTIONAL)
install(FILES ../README.md ../LICENSE DESTINATION share/doc/rollscope)
install(FILES ../third_party/NOTICES.md DESTINATION share/doc/rollscope/third_party)
install(FILES ${libcsv_licence} DESTINATION share/doc/rollscope/third_party/libcsv)
install(DIRECTORY ../docs DESTINATION share/doc/rollscope)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(rollscope-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES rollscope-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/rollscope-config-version.cmake
        DESTINATION lib/cmake/rollscope)

if(ROLLSCOPE_VIEWER)
  install(DIRECTORY ${data_dir}/fonts/ DESTINATION share/rollscope/fonts)
  install(FILES rollscope.svg DESTINATION share/icons/hicolor/scalable/apps)
  install(SCRIPT desktop.cmake)
endif()

# Without a conda environment, each library is either linked in or the system's own.
set(ROLLSCOPE_ENVIRONMENT "" CACHE PATH "The conda environment whose libraries are installed too")
if(ROLLSCOPE_ENVIRONMENT)
  set_target_properties(${programs} rollscope_engine PROPERTIES
    INSTALL_RPATH $ORIGIN/../lib/rollscope)
  # A program that uses the library loads its own compiler's runtime, which may be older than ours.
  target_link_options(rollscope_engine PRIVATE -static-libstdc++)
  install(CODE "
    set(environment [[${ROLLSCOPE_ENVIRONMENT}]])
    set(programs [[$<TARGET_FILE:rollscope>]] [[$<TARGET_FILE:rollscope-viewer>]])
    set(CMAKE_OBJDUMP [[${CMAKE_OBJDUMP}]])")
  install(SCRIPT bundle.cmake)
endif()
