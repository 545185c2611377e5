// The calls between this program and the page's script, whose side of them is in page/bridge.ts.
// Texts are UTF-8 and end in a zero. They are lent for the length of the call.
#pragma once

#include <cstddef>

#if __has_cpp_attribute(clang::import_module)
#define FROM_SCRIPT(name) [[clang::import_module("script"), clang::import_name(#name)]]
#define TO_SCRIPT(name) [[clang::export_name(#name)]]
#else // for the linter, which reads it as a desktop's
#define FROM_SCRIPT(name)
#define TO_SCRIPT(name)
#endif

namespace rollscope::viewer::script {

// Suspends `work` or `serve` while the script handles what is waiting, if the browser can do that.
FROM_SCRIPT(give_way) void give_way();

// What the page does for the window.
FROM_SCRIPT(show_state) void show_state(const char* title, int cursor, bool wants_text);
FROM_SCRIPT(copy) void copy(const char* text);
FROM_SCRIPT(choose_file) void choose_file();
FROM_SCRIPT(download) void download(const char* path);
FROM_SCRIPT(store) bool store(const char* path);
FROM_SCRIPT(unstore) bool unstore(const char* path);
FROM_SCRIPT(fetch_stored) void fetch_stored(const char* folder); // as another tab may have left it
FROM_SCRIPT(remember) bool remember(const char* draft, bool unsaved, bool another);
FROM_SCRIPT(start_work) void start_work(); // calls `work`, once the present call has ended
FROM_SCRIPT(start_analysis) void start_analysis(int ticket, const char* request);
FROM_SCRIPT(end_analysis) void end_analysis(int ticket);

// What a Web Worker does for an analysis.
FROM_SCRIPT(report) void report(double progress, const char* reply, bool last);
FROM_SCRIPT(send) void send(const std::byte* letter, std::size_t size);
FROM_SCRIPT(next_letter_size) std::size_t next_letter_size(); // 0 if there is none
FROM_SCRIPT(take_letter) void take_letter(std::byte* into);

} // namespace rollscope::viewer::script

namespace rollscope::viewer::exported {

// main.cpp. `start` gives the reason why it cannot, or an empty text.
TO_SCRIPT(start) const char* start(const char* address);
TO_SCRIPT(go_to) void go_to(const char* draft, const char* code, const char* remark);
TO_SCRIPT(frame) double frame(float width, float height, int pixels_across, int pixels_down);
TO_SCRIPT(work) void work();
TO_SCRIPT(leave) void leave();
TO_SCRIPT(take_file) void take_file(const char* name, const char* received, bool dropped);
TO_SCRIPT(complain) void complain(const char* title, const char* why);
TO_SCRIPT(hear) void hear(int ticket, double progress, const char* reply, bool last);
TO_SCRIPT(touch) void touch(int finger, int phase, float x, float y);
TO_SCRIPT(probe_state) const char* probe_state();

// input.cpp
TO_SCRIPT(point) void point(float x, float y);
TO_SCRIPT(point_away) void point_away();
TO_SCRIPT(click) void click(int button, bool down);
TO_SCRIPT(scroll) void scroll(float across, float down);
TO_SCRIPT(modify) void modify(bool ctrl, bool shift, bool alt);
TO_SCRIPT(press) void press(const char* key, bool down);
TO_SCRIPT(type) void type(const char* text);
TO_SCRIPT(paste) void paste(const char* text);
TO_SCRIPT(focus) void focus(bool has_it);

// worker.cpp
TO_SCRIPT(serve) void serve(const char* request, std::size_t members, std::size_t own);

} // namespace rollscope::viewer::exported
