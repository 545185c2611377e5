#include "viewer/replay/inspector/summary_panel.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/bare_events.hpp"
#include "engine/report/english.hpp"
#include "engine/report/results/text_parts.hpp"
#include "engine/report/story/summary_data.hpp"
#include "engine/report/story/summary_report.hpp"
#include "engine/report/wording.hpp"
#include "viewer/replay/inspector/summary_bars.hpp"
#include "viewer/ui/moment_mark.hpp"
#include "viewer/ui/result_buttons.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr float narrowest_summary_column = 330;

// The text that is copied has them all.
constexpr std::size_t most_listed_moments = 40;
constexpr std::size_t most_listed_falls = 32;
constexpr std::size_t most_listed_rewards = 40;

class SummaryPage {
public:
    explicit SummaryPage(const Playback& playback)
        : playback_(playback), recording_(*playback.recording()), summary_(recording_.summary) {}

    std::optional<EventIndex> draw(Box box) && {
        const float columns = box.width() / px(narrowest_summary_column);
        if (columns < 2) {
            const bool low = box.height() < px(420) || is_narrow();
            if (!low) draw_buttons(box.cut_bottom(px(26), px(4)));
            scrolling("summary", box, [&] {
                show_verdict();
                show_moments();
                show_rewards();
                show_totals();
                show_falls();
                show_luck();
                if (low) draw_buttons(next_row(target_size(26) + 16).inset(0, px(8)));
            });
            return clicked_;
        }
        draw_banner(box);
        const auto column = [&](const char* id, int left, const std::function<void()>& content) {
            const float gaps = px(28) * static_cast<float>(left - 1);
            scrolling(id, box.cut_left((box.width() - gaps) / static_cast<float>(left), px(28)),
                      content);
        };
        const bool three = columns >= 3;
        column("summary", three ? 3 : 2, [&] {
            show_moments();
            show_rewards();
            if (!three) show_falls();
            show_luck();
            heading("At the end");
            show_last_hp(recording_);
        });
        column("summary.sources", three ? 2 : 1, [&] { show_totals(); });
        if (three) column("summary.falls", 1, [&] { show_falls(); });
        return clicked_;
    }

private:
    Rgba colour_of_result() const {
        const event::End* end = recording_.timeline.end();
        return end && is_one_of(end->outcome, Outcome::left, Outcome::right)
                   ? colour_of(end->outcome)
                   : colour::text;
    }

    std::string reason() const {
        return summary_.reason.empty() ? "" : capitalised(summary_.reason) + '.';
    }

    void show_verdict() const {
        paragraph(summary_.result, colour_of_result(), font::title);
        gap(2);
        paragraph(reason(), colour::text, Font{14});
    }

    void draw_banner(Box& box) const {
        const Box banner = box.cut_top(px(72), px(2));
        fill(banner, fade(colour_of_result(), 0.1), 8);
        Box words = banner.inset(px(16), px(9));
        draw_buttons(words.cut_right(px(110), px(12)).inset(0, px(13)));
        draw_text(words.cut_top(px(30)), summary_.result, colour_of_result(), Font{22, true});
        draw_text(words, reason(), colour::text,
                  text_width(reason()) <= words.width() ? font::body : font::small);
    }

    void draw_buttons(Box row) const {
        result_buttons("summary", row, "summary", [this](ResultForm form) {
            const Timeline& timeline = recording_.timeline;
            if (form == ResultForm::csv) return sources_csv(timeline, summary_);
            return standalone_text(
                "", summary_text(timeline, summary_, playback_.moments(), playback_.notes()),
                recording_.trust);
        });
    }

    // A mark, words that wrap, and the time. A click goes there.
    void show_link(const std::string& id, MomentKind kind, EventIndex event,
                   const std::string& text, Font font) {
        const std::string time = clock_text(recording_.timeline[event].time);
        const float time_width = text_width(time, font::tiny);
        const float pitch = font.size * 1.3F;
        const float padding = is_narrow() ? 7 : 3;
        const auto lines =
            lines_of_paragraph(text, next_row(0).width() - time_width - px(36), font, 4);
        Box row = next_row(pitch * static_cast<float>(lines.size()) + 2 * padding);
        if (!ImGui::IsItemVisible()) return;
        if (list_row(id, row, playback_.selected_event() == event)) clicked_ = event;
        row = row.inset(px(3), px(padding));
        draw_moment_mark(kind, row.cut_left(px(16), px(6)).cut_top(px(pitch)).centre(), px(7.5F));
        draw_text(row.cut_right(time_width, px(6)).cut_top(px(pitch)), time, colour::muted,
                  font::tiny);
        for (const std::string& line : lines)
            draw_text(row.cut_top(px(pitch)), line, colour::text, font);
    }

    static void show_rest(std::size_t count, std::size_t shown) {
        if (count > shown)
            paragraph(fmt::format("And {} more, which Copy includes.", count - shown),
                      colour::muted, font::small);
    }

    void show_moments() {
        const std::vector<ListedMoment> list = listed_moments(playback_.moments());
        if (!list.empty()) heading("Moments");
        for (std::size_t i = 0; i < std::min(list.size(), most_listed_moments); ++i)
            show_link("summary.moment." + std::to_string(i), list[i].first->kind,
                      list[i].first->event, list[i].text(recording_.timeline), font::small);
        show_rest(list.size(), most_listed_moments);
    }

    void show_rewards() const {
        const std::span<const RewardTotal> rewards = summary_.rewards;
        if (!rewards.empty()) heading("Rewards");
        for (const std::string& line : reward_lines(
                 recording_.timeline, rewards.first(std::min(rewards.size(), most_listed_rewards))))
            paragraph(line, colour::text, font::small);
        show_rest(rewards.size(), most_listed_rewards);
    }

    void show_totals() const {
        heading("Damage and healing");
        tip(how_totals_count);
        show_sources(recording_, Side::left);
        gap(4);
        show_sources(recording_, Side::right);
        show_unowned_sources(recording_);
    }

    // The HP before the blow is a bar, on which the part that the blow took or gave stands out.
    void show_blow(const Fall& fall, const RecapBlow& blow) {
        Box row = next_row(25);
        if (!ImGui::IsItemVisible()) return;
        if (list_row("summary.blow." + std::to_string(blow.event), row,
                     playback_.selected_event() == blow.event))
            clicked_ = blow.event;
        const std::string words = blow_words(recording_.timeline, fall, blow);
        if (ImGui::IsItemHovered())
            tip(fmt::format("{}: from {} to {} HP", words, grouped(blow.hp_before),
                            grouped(blow.hp_after)));
        row = row.inset(px(3), px(2));
        const Hp most =
            std::max<Hp>(1, std::ranges::max(fall.blows, {}, &RecapBlow::hp_before).hp_before);
        const auto share = [&](Hp hp) {
            return std::clamp(static_cast<float>(hp) / static_cast<float>(most), 0.0F, 1.0F);
        };
        const Rgba ink = blow.heals ? colour::good : colour::bad;
        const Box bar = row.cut_bottom(px(3), px(1));
        const auto [low, high] = std::minmax(blow.hp_before, blow.hp_after);
        fill(bar, colour::well);
        fill(bar.slice(0, share(low)), colour::faint);
        fill(bar.slice(share(low), share(high)), ink);

        const std::string amount = blow_amount(blow);
        draw_text(row.cut_right(text_width(amount, font::small), px(6)), amount, ink, font::small);
        draw_text(row.cut_left(text_width(grouped(most) + " HP", font::tiny), px(7)),
                  grouped(blow.hp_before) + " HP", colour::muted, font::tiny, Align::right);
        draw_text(row, words, colour::text, font::small);
    }

    void show_falls() {
        heading("Falls");
        if (summary_.falls.empty()) paragraph("Nobody fell.", colour::muted, font::small);
        for (std::size_t i = 0; i < std::min(summary_.falls.size(), most_listed_falls); ++i) {
            const Fall& fall = summary_.falls[i];
            show_link("summary.fall." + std::to_string(i), MomentKind::fall, fall.event,
                      fall.text + in_round(recording_.timeline, fall.round), Font{13, true});
            for (const RecapBlow& blow : fall.blows) show_blow(fall, blow);
            gap(2);
            paragraph(recap_words(recording_.timeline, fall), colour::muted, font::small);
            gap(8);
        }
        show_rest(summary_.falls.size(), most_listed_falls);
    }

    void show_luck() const {
        if (!tells_of_luck(recording_.timeline)) return;
        heading("Luck");
        for (const SideLuck& luck : summary_.luck) show_side_luck(recording_.timeline, luck);
    }

    const Playback& playback_;
    const Recording& recording_;
    const Summary& summary_;
    std::optional<EventIndex> clicked_;
};

} // namespace

std::optional<EventIndex> draw_summary(Box box, const Playback& playback) {
    return SummaryPage{playback}.draw(box);
}

} // namespace rollscope::viewer
