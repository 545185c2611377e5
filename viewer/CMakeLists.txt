# The model links no ImGui, so it is tested without a window.
rollscope_library(viewer_model SOURCES
  model/branches.cpp model/clip.cpp model/cues.cpp model/editor.cpp model/live_luck.cpp
  model/live_odds.cpp
  model/looks.cpp model/outline.cpp model/playback.cpp model/preferences.cpp model/roster.cpp
  model/search_form.cpp model/seed_search.cpp model/session.cpp model/time_axis.cpp model/tracks.cpp
  PUBLIC rollscope::analysis rollscope::io)

rollscope_library(viewer SOURCES
  compare/compare_tab.cpp compare/loadout_page.cpp compare/matrix_page.cpp compare/pair_page.cpp
  compare/parts.cpp compare/sweep_plot.cpp compare/weights_page.cpp
  panels/branch_bar.cpp panels/builds_tab.cpp panels/clip_export.cpp panels/condition_field.cpp
  panels/curves.cpp
  panels/file_dialog.cpp panels/form.cpp panels/form_lists.cpp panels/histogram.cpp
  panels/inspect_event.cpp panels/inspect_fighter.cpp panels/inspector.cpp panels/lanes.cpp
  panels/log_panel.cpp panels/luck_panel.cpp panels/map_editor.cpp panels/notices.cpp
  panels/odds_summary.cpp panels/odds_tab.cpp panels/replay_tab.cpp panels/slot_picker.cpp
  panels/timeline_panel.cpp panels/transport.cpp panels/trust_view.cpp panels/what_if.cpp
  shell/app.cpp shell/top_bar.cpp
  stage/backdrop.cpp stage/effects.cpp stage/figure.cpp stage/grid_stage.cpp stage/hud.cpp
  stage/isometric.cpp stage/layout.cpp stage/loadout.cpp stage/stage.cpp
  ui/draw.cpp ui/explain.cpp ui/probe.cpp ui/theme.cpp ui/widgets.cpp
  PUBLIC rollscope::viewer_model imgui::imgui implot::implot)
target_compile_definitions(rollscope_viewer PUBLIC IMGUI_DEFINE_MATH_OPERATORS)

rollscope_program(rollscope-viewer SOURCES shell/main.cpp shell/window.cpp
  PRIVATE rollscope::viewer rollscope::command_line glad::glad glfw png::png)
