#include "viewer/replay/clip/clip_export.hpp"

#include "engine/base/figures.hpp"
#include "engine/platform/process.hpp"
#include "engine/report/wording.hpp"
#include "viewer/replay/clip/clip_frame.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr std::array offered_sizes =
    std::to_array<Size>({{640, 360}, {800, 450}, {1280, 720}, {1600, 900}, {1920, 1080}});
constexpr Seconds longest_preview_lag{0.5};

std::string size_text(Size size) { return fmt::format("{} × {}", size.width, size.height); }
std::string speed_text(double speed) { return decimal(speed, 2) + "×"; }

// Draws the label of a row of the form, and gives the room for its control.
Box form_row(Box& box, std::string_view label) {
    Box row = box.cut_top(px(30), px(9));
    draw_text(row.cut_left(px(54)), label, colour::muted);
    return row;
}

bool clock_field(const char* id, Box box, std::string& text) {
    const bool changed = text_field(id, box, text, "1:24.0", ImGuiInputTextFlags_AutoSelectAll);
    if (!read_clock(text)) frame(box, colour::bad, 6);
    return changed;
}

// The largest box of that shape at the top of `room`.
Box fitted(Box room, Size size) {
    const ImVec2 shape{static_cast<float>(size.width), static_cast<float>(size.height)};
    const ImVec2 shrunk = shape * std::min(room.width() / shape.x, room.height() / shape.y);
    return Box::at({std::round(room.centre().x - shrunk.x / 2), std::round(room.min.y)},
                   {std::round(shrunk.x), std::round(shrunk.y)});
}

} // namespace

void ClipExport::ask(const Playback& playback, bool picture, EventSpan in_view,
                     std::string file_stem) {
    source_ = playback;
    stretches_.clear();
    if (const auto span = playback.selected_span())
        stretches_.emplace_back("The selected span", *span);
    if (const auto span = action_at_hand(playback)) stretches_.emplace_back("This action", *span);
    stretches_.emplace_back("The whole fight", EventSpan{0, playback.timeline().size() - 1});
    if (in_view != stretches_.back().span) stretches_.emplace_back("The timeline's view", in_view);
    choose(stretches_.front().span);
    at_ = clock_text(playback.playhead().time);
    format_ = picture ? ClipFormat::png : moving_format_;
    speed_ = playback.speed();
    has_ffmpeg_ = ClipWriter::find_ffmpeg().has_value();
    file_stem_ = std::move(file_stem);
    to_open_ = true;
}

void ClipExport::choose(EventSpan span) {
    span_ = span;
    from_ = clock_text(source_->timeline()[span.first].time);
    to_ = clock_text(source_->timeline()[span.last].time);
}

Size ClipExport::size() const { return size_.value_or(usual_size(format_, whole_window_)); }

std::expected<ClipPlan, std::string> ClipExport::plan() const {
    ClipPlan plan{{}, format_, span_, speed_, size(), whole_window_};
    const bool picture = format_ == ClipFormat::png;
    const auto from = read_clock(picture ? at_ : from_);
    const auto to = read_clock(picture ? at_ : to_);
    if (!from || !to) return std::unexpected{"Type a time as the clock shows it, such as 1:24.0."};
    if (const Seconds length = source_->timeline().length(); *from > length)
        return std::unexpected{fmt::format("The fight ends at {}.", clock_text(length))};
    if (picture) return plan;
    if (*from > *to || span_.first > span_.last)
        return std::unexpected{"It must start before it ends."};
    if (!has_ffmpeg_)
        return std::unexpected{"A clip needs ffmpeg on the PATH. A picture does not."};
    return plan;
}

void ClipExport::draw_stretch(Box& box) {
    const auto chosen = std::ranges::find(stretches_, span_, &Stretch::span);
    dropdown("clip.stretch", form_row(box, "Of"),
             chosen == stretches_.end() ? "The times below" : chosen->label, [&] {
                 for (std::size_t i = 0; i < stretches_.size(); ++i)
                     if (menu_item("clip.stretch." + std::to_string(i), stretches_[i].label, "",
                                   stretches_[i].span == span_))
                         choose(stretches_[i].span);
             });
    Box row = form_row(box, "From");
    const float width = (row.width() - px(32)) / 2;
    if (clock_field("clip.from", row.cut_left(width), from_))
        if (const auto from = read_clock(from_))
            span_.first = first_event_for(source_->timeline(), *from);
    draw_text(row.cut_left(px(32)), "to", colour::muted, font::body, Align::centre);
    if (clock_field("clip.to", row, to_))
        if (const auto to = read_clock(to_)) span_.last = last_event_for(source_->timeline(), *to);
    dropdown("clip.speed", form_row(box, "Speed"), speed_text(speed_), [&] {
        for (const double speed : Playback::speeds)
            if (menu_item("clip.speed." + decimal(speed, 2), speed_text(speed), "",
                          speed == speed_))
                speed_ = speed;
    });
}

void ClipExport::draw_picture_time(Box& box) {
    if (!clock_field("clip.at", form_row(box, "At"), at_)) return;
    if (const auto at = read_clock(at_)) source_->seek(*at);
    preview_.reset();
}

void ClipExport::draw_choices(Box box) {
    // Without ffmpeg to start, as in a browser, there are only pictures.
    if (const auto clicked = can_start_programs()
                                 ? segments("clip.format", form_row(box, "As"),
                                            names("GIF", "MP4", "PNG"), index(format_))
                                 : std::nullopt) {
        format_ = static_cast<ClipFormat>(*clicked);
        if (format_ != ClipFormat::png) moving_format_ = format_;
        size_.reset();
    }
    format_ == ClipFormat::png ? draw_picture_time(box) : draw_stretch(box);
    dropdown("clip.size", form_row(box, "Size"), size_text(size()), [&] {
        for (const Size offered : offered_sizes)
            if (menu_item(fmt::format("clip.size.{}", offered.width), size_text(offered),
                          offered == usual_size(format_, whole_window_) ? "usual" : "",
                          offered == size()))
                size_ = offered;
    });
    if (checkbox("clip.whole_window", form_row(box, ""), "The whole window", whole_window_))
        whole_window_ = !whole_window_;
    tip("With the log, the inspector and the timeline around the stage");
}

// It loops as the clip will.
void ClipExport::draw_preview(Box box, const Session& session, const Looks& looks) {
    const Box line = box.cut_bottom(px(4), px(6));
    const Box picture = fitted(box, size());
    probe::mark("clip.preview", picture);
    if (!preview_) return fill(picture, colour::well);

    const Seconds step = Seconds{1} / frame_rate(format_);
    preview_lag_ = std::min(preview_lag_ + Seconds{ImGui::GetIO().DeltaTime}, longest_preview_lag);
    for (; previewing() && preview_lag_ >= step; preview_lag_ -= step) {
        preview_->next_frame();
        if (preview_->ended()) preview_ = ClipScript{*source_, preview_->plan()};
    }
    draw_clip_frame(picture, preview_->playback(), session.branches().current(), looks);
    if (previewing())
        progress_bar(
            Box::at({picture.min.x, picture.max.y + px(6)}, {picture.width(), line.height()}),
            preview_->progress());
}

void ClipExport::ask_for_name(const ClipPlan& plan, Session& session, FileDialog& dialog) {
    const bool picture = plan.format == ClipFormat::png;
    std::vector<std::string> endings{"." + std::string{name_of(plan.format)}};
    if (!picture) endings.emplace_back(plan.format == ClipFormat::gif ? ".mp4" : ".gif");
    auto begin = [this, &session, named = plan, source = *source_,
                  size = size_](const std::filesystem::path& path) mutable {
        // The title strip and the panels tell of the session's fight, so it must be the clip's.
        if (!session.playback().recording()->continues(*source.recording()))
            return session.tell({.bad = true,
                                 .title = "Nothing was saved",
                                 .lines = {"The fight changed while the name was being chosen."}});
        named.path = path;
        named.format = clip_format_of(path).value_or(named.format);
        named.size = size.value_or(usual_size(named.format, named.whole_window));
        start({source, named});
    };
    dialog.ask({picture ? "Save the picture" : "Save the clip", endings, file_stem_ + endings[0],
                std::move(begin)});
}

void ClipExport::draw_question(Session& session, const Looks& looks, FileDialog& dialog) {
    if (std::exchange(to_open_, false)) ImGui::OpenPopup("clip");
    modal("clip", {960, is_narrow() ? 620.0F : 486.0F}, [&](Box box) {
        // The fight was reloaded, so the times and the preview are of one that is gone.
        if (!session.playback().recording()->continues(*source_->recording()))
            ImGui::CloseCurrentPopup();
        const bool picture = format_ == ClipFormat::png;
        draw_text(box.cut_top(px(26), px(12)), picture ? "Export a picture" : "Export a clip",
                  colour::text, font::title);
        const bool stacked = box.width() < px(520);
        Box row = box.cut_bottom(px(target_size(30)), px(stacked ? 4 : 12));
        const Box remark = stacked ? box.cut_bottom(px(20)) : Box{};
        draw_choices(stacked ? box.cut_bottom(px(6 * 39), px(8)) : box.cut_right(px(256), px(20)));

        auto planned = plan();
        if (!planned)
            preview_.reset();
        else if (!preview_ || preview_->plan() != *planned)
            preview_.emplace(*source_, *planned);
        if (const auto objection = preview_ ? preview_->objection() : std::nullopt)
            planned = std::unexpected{"Too long: " + *objection + "."};
        draw_preview(box, session, looks);

        const bool go = button("clip.export", row.cut_right(px(96), px(8)), "Export…",
                               planned ? Emphasis::primary : Emphasis::disabled);
        if (button("clip.close", row.cut_right(px(96), px(12)), "Cancel") || go)
            ImGui::CloseCurrentPopup();
        std::string summary = planned.error_or("");
        if (planned && previewing())
            summary = fmt::format("It lasts {}, with its holds and a last frame that lingers. ",
                                  clock_text(preview_->length()));
        if (planned && whole_window_) summary += "The preview has the stage alone.";
        draw_text(stacked ? remark : row, summary, planned ? colour::muted : colour::bad,
                  font::small);
        if (go) ask_for_name(*planned, session, dialog);
    });
    if (ImGui::IsPopupOpen("clip")) return;
    source_.reset();
    preview_.reset();
}

void ClipExport::draw_progress(Box box, const Session& session, const Looks& looks) {
    Box card = Box::around(box.centre(),
                           {std::min(px(676), box.width()), std::min(px(470), box.height())});
    fill(card, colour::panel, 8);
    card = card.inset(px(18));
    const std::string name = script_->plan().path.filename().string();
    draw_text(card.cut_top(px(26), px(8)), (script_->ended() ? "Finishing " : "Recording ") + name,
              colour::text, font::title);
    const bool cancelled =
        cancellable("clip.cancel", card.cut_bottom(px(30), px(10)), script_->progress());
    draw_clip_frame(fitted(card, script_->plan().size), script_->playback(),
                    session.branches().current(), looks);
    if (cancelled || ImGui::IsKeyPressed(ImGuiKey_Escape)) end();
}

Value ClipExport::probe_state() const {
    if (!preview_) return {};
    return Value::Table{{"from", from_},
                        {"to", to_},
                        {"first", span_.first},
                        {"last", span_.last},
                        {"frames", preview_->frames()}};
}

} // namespace rollscope::viewer
