#include "viewer/model/playback/numbers.hpp"

#include "engine/base/figures.hpp"
#include "viewer/model/playback/cues.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// In seconds after a volley's last event.
constexpr double numbers_stay = 1.7;
constexpr double numbers_gone = 2.0;
constexpr double bygone_opacity = 0.55;

// No fight that a person would watch has as many in one volley; this bounds a frame's work.
constexpr std::size_t most_marks_in_volley = 4096;
constexpr std::size_t most_other_lines = 16;

std::span<const HitMark> marks_so_far(const Playback& playback, const Volley& volley) {
    const auto& marks = playback.tracks().impacts;
    const auto first = std::ranges::lower_bound(marks, volley.first, {}, &HitMark::event);
    const std::span all{first,
                        std::ranges::upper_bound(first, marks.end(),
                                                 std::min(volley.last, playback.playhead().event),
                                                 {}, &HitMark::event)};
    return all.last(std::min(all.size(), most_marks_in_volley));
}

// A sum is marked as critical or blocked only if all of it was.
void add_up(StageNumber& sum, const StageNumber& more) {
    sum.count += more.count;
    sum.amount += more.amount;
    sum.share += more.share;
    if (more.mark->harms() && sum.kind != more.kind) sum.kind = ImpactKind::hit;
    if (more.mark->harms() || !sum.mark->harms()) sum.mark = more.mark;
}

std::string_view source_of(const Playback& playback, const Volley& volley, const HitMark& mark) {
    if (!mark.block) return mark.tag;
    const Timeline& timeline = playback.timeline();
    const Block& block = playback.tracks().blocks[*mark.block];
    const bool own = block.lone || (timeline[volley.first].is<event::Action>() &&
                                    is_skills_own(timeline, block.event));
    return own ? std::string_view{} : block.name;
}

void add_to_others(std::vector<StageNumber>& others, const StageNumber& number) {
    const auto same = std::ranges::find_if(others, [&](const StageNumber& other) {
        if (other.source != number.source) return false;
        if (other.mark->harms() || number.mark->harms())
            return other.mark->harms() == number.mark->harms();
        return other.kind == number.kind &&
               (number.kind == ImpactKind::heal || other.mark->text == number.mark->text);
    });
    if (same != others.end())
        add_up(*same, number);
    else if (others.size() < most_other_lines)
        others.push_back(number);
}

// Among a flurry's figures a bare "dodged" would read as a word about the next of them.
bool is_miss_in_flurry(const StageNumber& number) {
    return number.count == 1 && number.source.empty() && number.mark->of > 1 &&
           number.mark->is_blow() && !number.mark->harms();
}

} // namespace

std::string StageNumber::text() const {
    if (kind == ImpactKind::heal) return "+" + grouped(amount);
    return mark->harms() || is_miss_in_flurry(*this) ? grouped(amount) : mark->text;
}

std::string StageNumber::label() const {
    if (is_miss_in_flurry(*this)) return mark->text;
    if (count == 1 || kind == ImpactKind::status) return std::string{source};
    return source.empty() ? fmt::format("first {}", count) : fmt::format("{} ×{}", source, count);
}

double StageNumber::size() const { return 1 + 1.5 * weight_of(share); }

const Volley* volley_at(const Playback& playback) {
    if (playback.before_first_event()) return nullptr;
    return latest_of(playback.recording()->stage.volleys, playback.playhead().event,
                     &Volley::first);
}

double opacity_of(const Playback& playback, const Volley& volley) {
    const auto [event, now] = playback.playhead();
    const StageTracks& tracks = playback.recording()->stage;
    // The blow that ended the fight stays for good.
    if (&volley == &tracks.volleys.back() && playback.timeline().end()) return 1;
    const Focus* focus = latest_of(tracks.foci, event);
    const bool moved_on = volley_at(playback) != &volley || (focus && focus->event > volley.last);
    const double age = (now - Seconds{playback.timeline()[volley.last].time}).count();
    return (moved_on ? bygone_opacity : 1) * (1 - ease(age, numbers_stay, numbers_gone));
}

ShownNumbers numbers_at(const Playback& playback) {
    const Volley* volley = volley_at(playback);
    if (volley && volley != playback.recording()->stage.volleys.data() &&
        playback.playhead().event < volley->last && marks_so_far(playback, *volley).empty())
        --volley;
    ShownNumbers shown{.on = std::vector<NumberColumns>(playback.scene().fighters.size())};
    shown.opacity = volley ? opacity_of(playback, *volley) : 0;
    if (shown.opacity == 0) return shown;
    shown.volley = volley;
    const Block* action = playback.timeline()[volley->first].is<event::Action>()
                              ? latest_of(playback.tracks().blocks, volley->first)
                              : nullptr;
    for (const HitMark& mark : marks_so_far(playback, *volley)) {
        // The action's caption and the new chip already say it.
        if (mark.kind == ImpactKind::status && action && mark.text == action->name) continue;
        const StageNumber number{&mark,       mark.kind,  1,
                                 mark.amount, mark.share, source_of(playback, *volley, mark)};
        NumberColumns& columns = shown.on[index(mark.target)];
        if (number.source.empty() && mark.kind != ImpactKind::status)
            columns.own.push_back(number);
        else
            add_to_others(columns.others, number);
    }
    return shown;
}

std::vector<StageNumber> with_oldest_summed(std::span<const StageNumber> numbers,
                                            std::size_t most) {
    if (numbers.size() <= most) return {numbers.begin(), numbers.end()};
    const std::size_t kept = std::max<std::size_t>(most, 1) - 1;
    const auto oldest = numbers.first(numbers.size() - kept);
    // Healing and damage do not add up, so where there is damage only that is summed.
    const bool harmed =
        std::ranges::any_of(oldest, [](const StageNumber& one) { return one.mark->harms(); });
    std::vector<StageNumber> fewer;
    for (const StageNumber& number : oldest) {
        if (harmed && number.kind == ImpactKind::heal) continue;
        if (fewer.empty())
            fewer.push_back(number);
        else
            add_up(fewer.front(), number);
    }
    fewer.insert(fewer.end(), numbers.end() - static_cast<std::ptrdiff_t>(kept), numbers.end());
    return fewer;
}

std::vector<StageNumber> totals_of(const NumberColumns& columns) {
    std::optional<StageNumber> harm;
    std::optional<StageNumber> healing;
    std::optional<StageNumber> other;
    // The action's own come last, so that a click on a total leads to its latest hit.
    for (const auto* numbers : {&columns.others, &columns.own})
        for (const StageNumber& number : *numbers) {
            auto& total = number.mark->harms()              ? harm
                          : number.kind == ImpactKind::heal ? healing
                                                            : other;
            if (!total || &total == &other) {
                total = number;
            } else {
                if (total->source != number.source) total->source = {};
                add_up(*total, number);
            }
            total->count = 1;
        }
    std::vector<StageNumber> totals;
    for (const auto& total : {harm, healing, harm || healing ? std::nullopt : other})
        if (total) totals.push_back(*total);
    return totals;
}

std::optional<ActionCounter> counter_of(const Playback& playback, const Volley& volley) {
    if (const Block* block = latest_of(playback.tracks().blocks, volley.first);
        block && block->lone && block->event == volley.first)
        return ActionCounter{.block = block, .lone = true};
    if (!playback.timeline()[volley.first].is<event::Action>()) return std::nullopt;
    const RunningTotal& total = *latest_of(playback.recording()->stage.totals,
                                           std::min(volley.last, playback.playhead().event));
    ActionCounter counter{.block = latest_of(playback.tracks().blocks, volley.first),
                          .weight = weight_of(total.share)};
    counter.lone = total.event != volley.first && (&total - 1)->event == volley.first;
    if (total.hits > 0) counter.count = counted(total.hits, "hit");
    if (total.misses > 0)
        counter.count += fmt::format("{}{} {}", total.hits > 0 ? ", " : "", total.misses,
                                     total.misses == 1 ? "miss" : "misses");
    if (total.hits > 0 || total.damage > 0) {
        counter.amount = grouped(total.damage);
    } else if (total.healing > 0 && total.misses == 0) {
        counter.count = "heals";
        counter.amount = grouped(total.healing);
        counter.heals = true;
    }
    return counter;
}

} // namespace rollscope::viewer
