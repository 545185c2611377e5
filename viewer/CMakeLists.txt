# The model links no ImGui, so it is tested without a window.
rollscope_library(viewer_model EVERY_PASS
  SOURCES model/document/branches.cpp model/document/companions.cpp
    model/document/fighter_facts.cpp model/document/kinds.cpp model/document/moves.cpp
    model/document/offers.cpp model/document/refit.cpp
    model/document/my_library.cpp
    model/document/following.cpp model/document/log_watch.cpp model/document/opening.cpp
    model/document/entry_facts.cpp model/document/kept_content.cpp model/document/own_content.cpp
    model/document/left_off.cpp model/document/my_characters.cpp model/document/newcomer.cpp
    model/document/draft.cpp model/document/sharing.cpp
    model/document/editor.cpp model/document/preferences.cpp
    model/document/lineup.cpp model/document/reload.cpp model/document/session.cpp
    model/document/session_goal.cpp
    model/document/pin.cpp model/document/saving.cpp model/jobs/clip.cpp
    model/orders/order_choices.cpp model/orders/order_lists.cpp model/orders/order_words.cpp
    model/document/renamed_goal.cpp
    model/jobs/clip_script.cpp model/jobs/job_runner.cpp
    model/jobs/branch_luck.cpp model/jobs/scenario_odds.cpp model/jobs/search_form.cpp
    model/playback/board_view.cpp model/playback/captions.cpp model/playback/numbers.cpp
    model/playback/stage_tracks.cpp model/playback/turn_order.cpp
    model/playback/board_cues.cpp model/playback/framing.cpp
    model/playback/cues.cpp model/playback/look.cpp model/playback/looks.cpp
    model/playback/outline.cpp model/playback/playback.cpp model/playback/time_axis.cpp
    model/playback/holds.cpp model/playback/run_to.cpp model/playback/stops.cpp
    model/playback/telling_rolls.cpp
    model/playback/tracks.cpp
    model/document/pasted_sheet.cpp model/document/table_import.cpp
    model/playback/event_times.cpp model/playback/hp_curve.cpp model/playback/lane_layout.cpp
    model/playback/lane_tracks.cpp model/playback/span_rows.cpp model/playback/thinning.cpp
  PUBLIC rollscope::report)

if(NOT ROLLSCOPE_VIEWER)
  return()
endif()

rollscope_library(viewer EVERY_PASS
  SOURCES builds/builds_tab.cpp builds/form.cpp builds/form_lists.cpp builds/loadout_tiles.cpp
    builds/identity.cpp builds/map_editor.cpp builds/moves_dialog.cpp builds/teaching.cpp
    builds/content/content_editor.cpp builds/content/content_list.cpp builds/content/copy_dialog.cpp
    builds/content/entry_form.cpp builds/content/entry_odds.cpp builds/content/entry_requests.cpp
    builds/seen/seen_chart.cpp builds/seen/seen_dialog.cpp
    ui/entry_picker.cpp compare/compare_tab.cpp compare/loadout_page.cpp
    compare/matrix_page.cpp compare/pair_page.cpp compare/parts.cpp ui/analysis_parts.cpp ui/sweep_plot.cpp
    compare/weights_page.cpp odds/histogram.cpp odds/odds_tab.cpp replay/branch_bar.cpp
    odds/break_even_table.cpp odds/why_panel.cpp odds/measure_panel.cpp ui/measure_histogram.cpp ui/measure_picker.cpp
    builds/characters/characters_page.cpp builds/characters/guide.cpp
    builds/characters/keeping.cpp builds/characters/way_in.cpp shell/new_scenario.cpp
    replay/clip/clip_export.cpp replay/clip/clip_frame.cpp replay/notes_strip.cpp
    replay/inspector/inspect_fighter.cpp
    replay/inspector/inspector.cpp replay/inspector/luck_panel.cpp replay/inspector/what_if.cpp
    replay/inspector/summary_bars.cpp replay/inspector/summary_panel.cpp
    replay/log/log_forms.cpp replay/log/log_panel.cpp replay/log/log_table.cpp
    replay/log/log_tree.cpp
    replay/replay_tab.cpp replay/stage/backdrop.cpp replay/stage/effects.cpp
    replay/stage/grid_stage.cpp replay/stage/plates.cpp replay/stage/isometric.cpp
    replay/stage/board_controls.cpp replay/stage/lettering.cpp replay/stage/moment_captions.cpp
    replay/stage/narration_strip.cpp replay/stage/number_columns.cpp replay/stage/number_marks.cpp
    replay/stage/number_cards.cpp
    builds/sheet/sheet_dialog.cpp builds/sheet/sheet_panel.cpp builds/sheet/table_dialog.cpp
    replay/stage/row_stage.cpp replay/stage/stage_frame.cpp replay/stage/top_row.cpp
    replay/stage/status_chips.cpp replay/stage/board_marks.cpp replay/stage/summon_tokens.cpp
    replay/stage/layout.cpp replay/stage/loadout.cpp replay/stage/stage.cpp
    replay/timeline/curves.cpp replay/timeline/lanes.cpp replay/timeline/timeline_panel.cpp
    replay/inspector/event_page.cpp replay/inspector/headline.cpp replay/inspector/inspect_roll.cpp
    replay/inspector/roll_list.cpp replay/run_to_control.cpp
    replay/timeline/gestures.cpp replay/timeline/glyphs.cpp replay/timeline/hover_summary.cpp
    replay/timeline/lane_list.cpp replay/timeline/legend.cpp replay/timeline/ruler.cpp
    replay/timeline/contradiction_list.cpp
    replay/timeline/span_totals.cpp replay/timeline/story_marks.cpp
    replay/transport.cpp shell/app.cpp shell/probe_state.cpp shell/share_dialog.cpp
    shell/top_bar.cpp ui/chart.cpp ui/condition_field.cpp
    ui/draw.cpp ui/explain.cpp ui/figure.cpp ui/file_dialog.cpp ui/gui.cpp ui/notices.cpp
    ui/moment_mark.cpp
    shell/log_bar.cpp
    ui/odds_summary.cpp ui/probe.cpp ui/theme.cpp ui/trust_view.cpp ui/widgets.cpp
    odds/odds_details.cpp replay/narrow_replay.cpp replay/narrow_transport.cpp
    replay/transport_controls.cpp shell/narrow_top_bar.cpp
    builds/orders/order_editor.cpp builds/orders/orders_page.cpp builds/orders/plan_table.cpp
    builds/orders/priority_table.cpp ui/result_buttons.cpp
    ui/display.cpp ui/flow.cpp ui/popups.cpp ui/touch.cpp
  PUBLIC rollscope::viewer_model imgui::imgui)
target_compile_definitions(rollscope_viewer PUBLIC IMGUI_DEFINE_MATH_OPERATORS)

# What the desktop's window and the page share.
rollscope_library(canvas SOURCES shell/canvas.cpp shell/filming.cpp shell/frame_pace.cpp
  PUBLIC rollscope::viewer PRIVATE PNG::PNG)
add_subdirectory(shell/browser)
if(EMSCRIPTEN)
  target_compile_definitions(rollscope_canvas PRIVATE GLFW_INCLUDE_ES3)
  return()
endif()
target_link_libraries(rollscope_canvas PUBLIC glfw OpenGL::GL)
target_compile_definitions(rollscope_canvas PUBLIC GLFW_INCLUDE_GLEXT GL_GLEXT_PROTOTYPES)

rollscope_program(rollscope-viewer
  SOURCES shell/clip_command.cpp shell/main.cpp shell/start_up.cpp shell/window.cpp
  PRIVATE rollscope::canvas rollscope::command_line)
