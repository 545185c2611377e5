#include "viewer/replay/stage/number_columns.hpp"

#include "engine/report/sides.hpp"
#include "viewer/replay/stage/lettering.hpp"
#include "viewer/replay/stage/number_marks.hpp"

#include <fmt/format.h>

#include <ranges>

namespace rollscope::viewer {
namespace {

// The size of the smallest number's letters, in units of the interface.
constexpr float duel_line = 13;
constexpr std::size_t most_in_duel_column = 48;
constexpr int most_hits_of_short_flurry = 6;

Rgba colour_of_action(const StageFrame& stage, const Block& block) {
    return block.tone == Tone::charged ? colour_of(block.tone)
           : block.cast ? blend(colour_of(stage.playback.timeline().fighter(block.actor).side),
                                colour::white, 0.35)
                        : colour::muted;
}

// "16 hits · 425,742", with the total as large as the share of HP that it took.
void draw_counter(StageFrame& stage, Box room, const ActionCounter& counter,
                  const std::string& title, Align align, double opacity) {
    const Box inside = room.inset(px(7), px(2));
    const Font title_font = shrunk_to_fit(title, inside.width(), Font{13.5F, true}, 10);
    const std::string amount = counter.lone ? "" : counter.amount;
    const std::string count =
        counter.lone ? ""
                     : counter.count + (counter.count.empty() || counter.amount.empty() ? ""
                                        : counter.heals                                 ? " "
                                                                                        : " · ");
    const Font count_font = shrunk_to_fit(
        count, inside.width() - text_width(amount, Font{17, true}), Font{15, true}, 10);
    const float count_width = text_width(count, count_font);
    const Font amount_font =
        shrunk_to_fit(amount, inside.width() - count_width,
                      Font{static_cast<float>(17 + 11 * counter.weight), true}, 11);
    const float total_width = count_width + text_width(amount, amount_font);

    Box card =
        aligned_in(room, std::max(text_width(title, title_font), total_width) + px(14), align);
    if (total_width == 0) card = card.cut_top(px(19));
    stage.taken.push_back(card);
    stage.marks.emplace_back("counter", card);
    fill(card, fade(colour::ink, 0.72 * opacity), 7);
    card = card.inset(px(7), px(2));
    draw_text(card.cut_top(px(15)), title, fade(colour_of_action(stage, *counter.block), opacity),
              title_font, align);
    if (total_width == 0) return;
    Box total = aligned_in(card, total_width, align);
    // The two sizes share a baseline.
    const float drop =
        (amount_font.pixels() - count_font.pixels()) * (counter.amount.empty() ? 0 : 0.3F);
    draw_text(Box::at(total.min + ImVec2{0, drop}, {count_width, total.height()}), count,
              fade(colour::text, opacity), count_font);
    total.cut_left(count_width);
    draw_text(total, amount, fade(counter.heals ? colour::good : colour::critical, opacity),
              amount_font);
}

// "Archmage · Divine Wrath  425,742". Where that is too long, the actor's name goes.
void draw_counter_line(StageFrame& stage, Box room, const ActionCounter& counter,
                       const std::string& whole_title, Align align, double opacity) {
    constexpr Font amount_font{15, true};
    const std::string amount = counter.lone ? "" : counter.amount;
    const float amount_width = amount.empty() ? 0 : text_width(amount, amount_font) + px(7);
    const float title_room = room.width() - px(14) - amount_width;
    const Font font = shrunk_to_fit(whole_title, title_room, Font{13, true}, 11);
    const std::string& title =
        text_width(whole_title, font) > title_room ? counter.block->name : whole_title;
    Box card = aligned_in(room, text_width(title, font) + amount_width + px(14), align);
    stage.taken.push_back(card);
    stage.marks.emplace_back("counter", card);
    fill(card, fade(colour::ink, 0.85 * opacity), 7);
    card = card.inset(px(7), 0);
    draw_text(card.cut_right(amount_width), amount,
              fade(counter.heals ? colour::good : colour::critical, opacity), amount_font,
              Align::right);
    draw_text(card, title, fade(colour_of_action(stage, *counter.block), opacity), font);
}

// Down from the top, and on in another column to the right. Together they lie against the
// fighter's edge of the room. None if they do not fit.
std::optional<std::vector<Box>> flow_in_columns(std::span<const StageNumber> numbers, Box room,
                                                Side side, float line) {
    std::vector<Box> places;
    std::size_t column_from = 0;
    float across = 0;
    float down = 0;
    float widest = 0;
    const auto shift = [&](Box& place, float by) {
        place = Box::at(place.min + ImVec2{by, 0}, place.size());
    };
    const auto end_column = [&] {
        if (side == Side::left)
            for (Box& place : std::span{places}.subspan(column_from))
                shift(place, widest - place.width());
        column_from = places.size();
    };
    for (const StageNumber& number : numbers) {
        const ImVec2 size = size_of_number(number, {line});
        if (down > 0 && down + size.y > room.height()) {
            end_column();
            across += std::exchange(widest, 0) + px(8);
            down = 0;
        }
        if (numbers.size() > 1 && across + size.x > room.width()) return std::nullopt;
        places.push_back(Box::at(room.min + ImVec2{across, down}, size));
        widest = std::max(widest, size.x);
        down += size.y;
    }
    end_column();
    if (side == Side::left)
        for (Box& place : places) shift(place, room.width() - across - widest);
    return places;
}

// A long label in a narrow column takes smaller letters.
float line_to_fit(const StageNumber& number, float line, float width) {
    while (line > 8 && size_of_number(number, {line}).x > width) line -= 1;
    return line;
}

// All on one ground, since the total over it is of them all.
void draw_duel_column(StageFrame& stage, Box room, Side side, const NumberColumns& numbers,
                      double opacity) {
    std::vector<std::pair<float, ImVec2>> others; // the letters and the size of each that fits
    float others_height = 0;
    for (const StageNumber& number : numbers.others) {
        const float line = line_to_fit(number, duel_line * 0.95F, room.width());
        const ImVec2 size = size_of_number(number, {line});
        if (!others.empty() &&
            others_height + size.y > room.height() * (numbers.own.empty() ? 1 : 0.55F))
            break;
        others.emplace_back(line, size);
        others_height += size.y;
    }
    // Room for two lines is always kept, so that the first tick or passive moves no hit.
    Box hits = room;
    hits.cut_bottom(std::max(px(2.6F * duel_line), others_height + px(3)));
    std::vector<StageNumber> own;
    std::vector<Box> places;
    float own_line = duel_line;
    for (std::size_t most = std::min(numbers.own.size(), most_in_duel_column);
         most > 0 && places.empty(); --most) {
        own = with_oldest_summed(numbers.own, most);
        if (own.size() == 1) own_line = line_to_fit(own.front(), duel_line, hits.width());
        places = flow_in_columns(own, hits, side, own_line).value_or(std::vector<Box>{});
    }
    for (const Box& place : places) room.min.y = std::max(room.min.y, place.max.y + px(3));
    for (const auto& [line, size] : others) {
        if (!places.empty() && size.y > room.height() + px(1)) break;
        places.push_back(aligned_in(room.cut_top(size.y), size.x,
                                    side == Side::left ? Align::right : Align::left));
    }
    if (places.empty()) return;

    Box ground = places.front();
    for (const Box& place : places)
        ground = {{std::min(ground.min.x, place.min.x), ground.min.y},
                  {std::max(ground.max.x, place.max.x), std::max(ground.max.y, place.max.y)}};
    stage.taken.push_back(ground);
    fill(ground.inset(-px(4), -px(2)), fade(colour::ink, 0.72 * opacity), 6);
    for (const auto& [number, place] : std::views::zip(own, places))
        draw_number(stage, place, number, {own_line}, opacity, side == Side::right);
    for (std::size_t i = 0; own.size() + i < places.size(); ++i)
        draw_number(stage, places[own.size() + i], numbers.others[i], {others[i].first}, opacity);
}

// "Eclipse Slash · hit 4 of 6"
void draw_action_name(StageFrame& stage, Box box) {
    const Block* block = stage.playback.block();
    if (!block || !block->cast || stage.playback.scene().outcome) return;
    std::string text = block->name;
    if (block->by_summon)
        text = kind_of_summon(stage.playback.timeline().fighter(block->actor)) + " · " + text;
    if (const HitMark* hit = latest_hit(stage.playback); hit && hit->of > 1)
        text += fmt::format(" · hit {} of {}", hit->number, hit->of);
    if (!stage.is_free(box)) return;
    stage.taken.push_back(box);
    const Font font = shrunk_to_fit(text, box.width() - px(14), Font{14.5F, true}, 10);
    box = aligned_in(box, text_width(text, font) + px(14), Align::centre);
    fill(box, fade(colour::ink, 0.72), 9);
    draw_text(box.inset(px(5), 0), text, colour_of_action(stage, *block), font, Align::centre);
}

} // namespace

void draw_duel_numbers(StageFrame& stage, const Layout& layout) {
    const Playback& playback = stage.playback;
    draw_action_name(stage, layout.counter);
    const ShownNumbers shown = numbers_at(playback);
    if (!shown.volley) return;
    const auto counter = counter_of(playback, *shown.volley);
    for (const FighterLayout& placed : layout.fighters) {
        if (!placed.numbers) continue;
        const Side side = playback.timeline().fighter(placed.id).side;
        Box room = *placed.numbers;
        for (const Box& other : stage.taken) // a long note
            if (other.overlaps(room)) room.max.y = std::max(room.min.y, other.min.y - px(2));
        // A heavy blow throws its target back. A long flurry's are light, and need the room.
        const auto& own = shown.on[index(placed.id)].own;
        if (!stage.board && (own.empty() || own.front().mark->of <= most_hits_of_short_flurry)) {
            const float recoil = std::min(34 * placed.home.unit, room.width() * 0.22F);
            side == Side::left ? room.cut_right(recoil) : room.cut_left(recoil);
        }
        Box heading = room.cut_top(px(counter_height + 2), px(3));
        if (counter && counter->lone) heading = heading.cut_bottom(px(19));
        // The total heads the column of whoever it is a total of.
        if (counter && !(counter->count.empty() && counter->amount.empty()) &&
            (playback.timeline().fighter(counter->block->actor).side == side) == counter->heals)
            draw_counter(stage, heading, *counter, counter->block->name,
                         side == Side::left ? Align::right : Align::left, shown.opacity);
        if (room.height() > px(duel_line))
            draw_duel_column(stage, room.inset(px(4), px(1)), side, shown.on[index(placed.id)],
                             shown.opacity);
    }
}

void draw_team_counter(StageFrame& stage, const Layout& layout) {
    const Playback& playback = stage.playback;
    const Volley* volley = volley_at(playback);
    const double opacity = volley ? opacity_of(playback, *volley) : 0;
    if (const auto counter = opacity > 0 ? counter_of(playback, *volley) : std::nullopt) {
        const Block& block = *counter->block;
        Box room = layout.counter;
        for (const Box& other : stage.taken) // a long note
            if (other.overlaps(room))
                room = Box::at({room.min.x, other.min.y - room.height() - px(2)}, room.size());
        const std::string actor =
            block.partners.empty() ? playback.timeline().fighter(block.actor).name : "Together";
        if (stage.is_free(room))
            (stage.narrow ? draw_counter_line : draw_counter)(
                stage, room, *counter, actor + " · " + block.name, layout.counter_align, opacity);
    }
}

} // namespace rollscope::viewer
