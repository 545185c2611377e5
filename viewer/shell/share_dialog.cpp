#include "viewer/shell/share_dialog.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/code_text.hpp"
#include "engine/platform/web_page.hpp"
#include "engine/play/share.hpp"
#include "engine/report/wording.hpp"
#include "engine/scenario/shared_page.hpp"
#include "viewer/model/document/sharing.hpp"
#include "viewer/ui/display.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr float code_line = 17;
constexpr int code_lines = 3;

float share_row() { return px(target_size(32)); }

// "Seed 42 · 1 forced roll · 2 notes"
std::string what_is_shared(const Session& session) {
    const Header& header = session.playback().timeline().header();
    std::string text = fmt::format("Seed {}", header.seed);
    if (session.playback().recording()->log) text = header.game;
    if (!header.forces.empty()) text += " · " + counted(std::ssize(header.forces), "forced roll");
    if (const auto notes = session.playback().notes(); !notes.empty())
        text += " · " + counted(std::ssize(notes), "note");
    return text + " · " + header.title;
}

// A code has no spaces to break it at. The last line ends in an ellipsis.
void draw_code_lines(Box box, std::string_view text) {
    constexpr std::size_t more_than_fit = 200;
    for (int line = 1; line <= code_lines; ++line) {
        std::size_t length = std::min(text.size(), more_than_fit);
        if (line < code_lines) {
            const char* begin = text.data();
            const char* end = begin;
            font::small.face()->CalcTextSizeA(font::small.pixels(), box.width() - px(2), 0, begin,
                                              begin + length, &end);
            length = static_cast<std::size_t>(end - begin);
        }
        draw_text(box.cut_top(px(code_line)), text.substr(0, length), colour::muted, font::small);
        text.remove_prefix(length);
    }
}

void draw_reason(Box box, std::string reason, Rgba ink = colour::critical) {
    reason.replace(0, 1, upper_case(reason.substr(0, 1)));
    for (const std::string& line :
         lines_of_paragraph(reason, box.width(), font::small,
                            static_cast<std::size_t>(box.height() / px(code_line) + 0.1F)))
        draw_text(box.cut_top(px(code_line)), line, ink, font::small);
}

void draw_field_label(Box& box, std::string_view text) {
    draw_text(box.cut_top(px(18), px(4)), text, colour::muted, font::small);
}

Checked<std::string> code_in_pasted(std::string_view text) {
    auto unpacked = unpack_code(text);
    if (!unpacked) return refuse({}, "the code " + unpacked.error());
    return std::move(unpacked->code);
}

std::optional<std::string> code_on_clipboard(Session& session) {
    const char* clipboard = ImGui::GetClipboardText();
    const std::string_view text = clipboard ? clipboard : "";
    auto code = code_in_pasted(text);
    if (code) return std::move(*code);
    session.complain(holds_code(text) ? "The code does not open"
                                      : "The clipboard has no share code",
                     holds_code(text) ? code.error() : Problems{});
    return std::nullopt;
}

} // namespace

void ShareDialog::ask(Session& session, std::string file_stem) {
    session.playback().pause();
    *this = {};
    // One who has watched a fight to its end wants others to watch it too.
    const Playback& playback = session.playback();
    at_playhead_ =
        playback.selected_event() || playback.playhead().time < playback.timeline().length();
    file_stem_ = std::move(file_stem);
    to_open_ = true;
}

// Another fight may come while the dialog is open, as when its file changes on disk.
void ShareDialog::follow(Session& session) {
    // Packing a log takes too long to do for each event that is added, so it is shared as it was.
    if (fight_ && session.playback().recording()->continues(*fight_)) return;
    fight_ = session.playback().recording();
    session.playback().pause(); // at the place that the code has
    code_ = session.share_code(at_playhead_ ? OpensAt::playhead : OpensAt::start);
}

std::optional<std::string> ShareDialog::draw(Session& session, Preferences& preferences,
                                             FileDialog& files) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool pastes = io.KeyCtrl && ImGui::IsKeyPressed(ImGuiKey_V, false) && !io.WantTextInput;
    if (pastes && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
        return code_on_clipboard(session);

    if (std::exchange(to_open_, false)) ImGui::OpenPopup("share");
    std::optional<std::string> to_open;
    const float unneeded = session.playback().recording()->log ? 110 : 0;
    rigid_modal("share", {520, (is_narrow() ? 508.0F : 450.0F) - unneeded}, [&](Box box) {
        follow(session);
        Box top = box.cut_top(px(target_size(28)));
        if (button("share.close", top.cut_right(px(72), px(8)), "Close"))
            ImGui::CloseCurrentPopup();
        draw_text(top, "Share this fight", colour::text, font::title);
        draw_text(box.cut_top(px(20), px(8)), what_is_shared(session), colour::muted, font::small);

        // Its label, its field, and the lines that a refusal takes.
        const Box taking =
            box.cut_bottom(px(26 + code_line * (is_narrow() ? 2.0F : 1.0F)) + share_row(), px(12));
        fill(box.cut_bottom(1, px(14)), colour::line);
        draw_giving(box, session, preferences.share_address, files);
        if (const char* clipboard = pastes ? ImGui::GetClipboardText() : nullptr)
            pasted_ = clipboard;
        to_open = draw_taking(taking, pastes);
        if (to_open) ImGui::CloseCurrentPopup();
    });
    if (!ImGui::IsPopupOpen("share")) fight_.reset();
    return to_open;
}

void ShareDialog::draw_giving(Box box, Session& session, std::string& address, FileDialog& files) {
    const bool is_log = session.playback().recording()->log.has_value();
    const auto text =
        code_.and_then([&](const std::string& code) { return share_link(address, code); });
    const Box well = box.cut_top(px(code_line * code_lines + 16), px(8));
    fill(well, colour::well, control_rounding);
    const Box copy_row = is_log ? Box{} : box.cut_top(px(target_size(36)), px(8));
    if (is_log && code_) {
        draw_reason(well.inset(px(10), px(8)),
                    fmt::format("{}. A page carries the log itself.", log_has_no_rules),
                    colour::muted);
    } else if (text) {
        draw_code_lines(well.inset(px(10), px(8)), *text);
        draw_copy_row(copy_row, *text, *text != *code_);
    } else {
        draw_reason(well.inset(px(10), px(8)), text.error().front().what);
    }
    if (!code_) return;

    const Box playhead_row = box.cut_top(px(target_size(26)), px(10));
    if (!place_of(session.playback())) {
        draw_text(playhead_row, "It opens at the start, and plays.", colour::muted);
    } else if (checkbox("share.playhead", playhead_row,
                        "Open it paused at " + clock_text(session.playback().playhead().time),
                        at_playhead_)) {
        at_playhead_ = !at_playhead_;
        fight_.reset();
    }
    if (!is_log) {
        draw_field_label(box, "For a link, the address of Rollscope's page");
        text_field("share.address", box.cut_top(share_row(), px(12)), address,
                   "https://example.org/rollscope.html");
    }
    draw_page_row(box.cut_top(share_row()), session, files);
}

void ShareDialog::draw_copy_row(Box row, const std::string& text, bool is_link) {
    if (button("share.copy", row.cut_right(px(104), px(14)),
               copied_ == text ? "Copied"
               : is_link       ? "Copy link"
                               : "Copy code",
               Emphasis::primary)) {
        ImGui::SetClipboardText(text.c_str());
        copied_ = text;
    }
    const bool fits = text.size() <= chat_message_length;
    const std::string length = grouped(std::ssize(text));
    const std::string most = grouped(chat_message_length);
    draw_text(row.cut_top(px(22), px(3)),
              fits ? fmt::format("{} of a chat's {} characters", length, most)
                   : fmt::format("{} characters, over a chat's {}", length, most),
              fits ? colour::text : colour::critical, font::small);
    const Box bar = row.cut_top(px(6));
    progress_bar(bar, static_cast<double>(text.size()) / chat_message_length);
    if (!fits) fill(bar, colour::critical, 3);
}

void ShareDialog::draw_page_row(Box row, Session& session, FileDialog& files) const {
    constexpr std::string_view label = "Save as a page";
    const bool clicked = button("share.page", row.cut_left(button_width(label), px(12)), label);
    draw_text(row, "One file, for any browser", colour::muted, font::small);
    if (!clicked) return;
    ImGui::CloseCurrentPopup();
    // Better said now than after a name has been chosen.
    if (const auto page = read_web_page(); !page)
        return session.complain("No page can be made", page.error());
    files.ask({"Save the fight as a page",
               {".html"},
               file_stem_ + ".html",
               [&session, code = *code_](const std::filesystem::path& path) {
                   session.save(path, [path, code] { return save_page(path, code); });
               }});
}

std::optional<std::string> ShareDialog::draw_taking(Box box, bool just_pasted) {
    draw_field_label(box, "Open a fight that was shared with you");
    Box row = box.cut_top(share_row(), px(4));
    const bool clicked = button("share.open", row.cut_right(px(72), px(8)), "Open",
                                pasted_.empty() ? Emphasis::disabled : Emphasis::plain);
    if (text_field("share.paste", row, pasted_, "Paste its code or link")) paste_problem_.clear();
    const bool entered = ImGui::IsItemDeactivated() && enter_pressed();
    if (!paste_problem_.empty()) draw_reason(box, paste_problem_);
    if (pasted_.empty() || !(clicked || entered || just_pasted)) return std::nullopt;
    auto code = code_in_pasted(pasted_);
    if (code) return std::move(*code);
    paste_problem_ = code.error().front().what;
    return std::nullopt;
}

Value ShareDialog::probe_state() const {
    return Value::Table{
        {"code", code_.value_or("")}, {"copied", copied_}, {"problem", paste_problem_}};
}

} // namespace rollscope::viewer
