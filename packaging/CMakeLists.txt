# What `./run install` and `./run package` put in place. The result can be moved anywhere.
add_custom_target(installable DEPENDS product rollscope_engine)

set_target_properties(rollscope rollscope-viewer rollscope_engine PROPERTIES
  INSTALL_RPATH $ORIGIN/../lib/rollscope)
install(TARGETS rollscope rollscope-viewer DESTINATION bin)
install(TARGETS rollscope_engine DESTINATION lib)
install(DIRECTORY ../engine/api/rollscope DESTINATION include)
install(DIRECTORY ../assets DESTINATION share/rollscope)
install(FILES ${ROLLSCOPE_FONT_DIR}/Ubuntu-R.ttf ${ROLLSCOPE_FONT_DIR}/Ubuntu-M.ttf
              ${ROLLSCOPE_FONT_DIR}/DejaVuSans.ttf
        DESTINATION share/rollscope/fonts)
install(FILES rollscope.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ../README.md ../LICENSE DESTINATION share/doc/rollscope)
install(FILES ../third_party/NOTICES.md DESTINATION share/doc/rollscope/third_party)
install(DIRECTORY ../docs DESTINATION share/doc/rollscope)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(rollscope-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES rollscope-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/rollscope-config-version.cmake
        DESTINATION lib/cmake/rollscope)

cmake_path(GET ROLLSCOPE_FONT_DIR PARENT_PATH environment)
install(CODE "
  set(environment [[${environment}]])
  set(programs [[$<TARGET_FILE:rollscope>]] [[$<TARGET_FILE:rollscope-viewer>]])
  set(CMAKE_OBJDUMP [[${CMAKE_OBJDUMP}]])")
install(SCRIPT bundle.cmake)
install(SCRIPT desktop.cmake)
