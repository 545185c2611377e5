#include "viewer/replay/stage/number_columns.hpp"

#include "engine/report/sides.hpp"
#include "viewer/replay/stage/lettering.hpp"
#include "viewer/replay/stage/number_marks.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ranges>

namespace rollscope::viewer {
namespace {

// The size of the smallest number's letters, in units of the interface.
constexpr float duel_line = 13;
constexpr float team_line = 12;
constexpr std::size_t most_in_duel_column = 48;
constexpr std::size_t most_over_head = 4;
constexpr int most_hits_of_short_flurry = 6;

Box aligned_in(Box room, float width, Align align) {
    const float before = align == Align::left ? 0 : align == Align::centre ? 0.5F : 1;
    room.cut_left(std::max(0.0F, room.width() - width) * before);
    return room.cut_left(width);
}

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

// Down from the top, and on in another column to the right. Together they lie against the
// fighter's edge of the room. None if they do not fit.
std::optional<std::vector<Box>> flow_in_columns(std::span<const StageNumber> numbers, Box room,
                                                Side side) {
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
        const ImVec2 size = size_of_number(number, {duel_line});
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
    for (std::size_t most = std::min(numbers.own.size(), most_in_duel_column);
         most > 0 && places.empty(); --most) {
        own = with_oldest_summed(numbers.own, most);
        places = flow_in_columns(own, hits, side).value_or(std::vector<Box>{});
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
        draw_number(stage, place, number, {duel_line}, opacity, side == Side::right);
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

constexpr Font card_name_font{10.5F, true};
constexpr float card_name_height = 12;

// The numbers of one fighter in a team.
struct NumberCard {
    const FighterLayout* owner = nullptr;
    NumberScale scale;
    std::vector<StageNumber> numbers;
    std::size_t own = 0; // a rule parts these from the rest
    bool named = false;  // as it is not over its owner's head
    Box box;

    float rule() const { return own > 0 && own < numbers.size() ? px(3) : 0; }
};

// With fewer lines where there is no room for all, and over a figure only as a last resort.
std::optional<NumberCard> place_card(StageFrame& stage, const NumberColumns& columns,
                                     const FighterLayout& owner) {
    const float stature = std::clamp(owner.now.unit / px(1), 0.4F, 1.0F);
    const NumberScale scale{team_line - (1 - stature), stature * 0.85F};
    const ImVec2 head = owner.body.point(0.5F, 0);
    const std::string name = short_name(stage.playback.timeline().fighter(owner.id));
    for (const auto& [most, rule] : {std::pair{most_over_head, Figures::spared},
                                     {2, Figures::spared},
                                     {1, Figures::spared},
                                     {1, Figures::covered}}) {
        if (!owner.plate && (most > 2 || rule == Figures::covered)) continue; // a summon
        NumberCard card{
            .owner = &owner, .scale = scale, .numbers = with_oldest_summed(columns.own, most)};
        card.own = card.numbers.size();
        for (const StageNumber& other :
             columns.others | std::views::take(card.own > 0 ? most - 1 : most))
            card.numbers.push_back(other);
        ImVec2 size;
        for (const StageNumber& number : card.numbers) {
            const ImVec2 one = size_of_number(number, scale);
            size = {std::max(size.x, one.x), size.y + one.y};
        }
        size += ImVec2{px(8), px(4) + card.rule()};
        const Box over_head = Box::at(head - ImVec2{size.x / 2, size.y + px(3)}, size);
        auto place = stage.place_near(over_head, rule);
        if (!place) continue;
        if (const ImVec2 moved = place->min - over_head.min;
            std::hypot(moved.x, moved.y) > px(12)) {
            size = {std::max(size.x, std::min(px(90), text_width(name, card_name_font)) + px(10)),
                    size.y + px(card_name_height)};
            const auto larger = stage.place_near(Box::around(head, size), rule);
            card.named = larger.has_value();
            if (larger) place = larger;
        }
        card.box = stage.taken.emplace_back(*place);
        return card;
    }
    return std::nullopt;
}

void draw_cards(StageFrame& stage, std::span<const NumberCard> cards, double opacity) {
    const Timeline& timeline = stage.playback.timeline();
    const auto edge_of = [&](const NumberCard& card) {
        return fade(colour_of(timeline.fighter(card.owner->id).side), opacity);
    };
    for (const NumberCard& card : cards) draw_pointer(card.box, card.owner->body, edge_of(card));
    for (const NumberCard& card : cards) {
        const Rgba edge = edge_of(card);
        fill(card.box, fade(colour::ink, 0.92 * std::sqrt(opacity)), 6);
        frame(card.box, fade(edge, 0.55), 6);
        Box rest = card.box.inset(px(4), px(2));
        if (card.named)
            draw_text(rest.cut_top(px(card_name_height)),
                      short_name(timeline.fighter(card.owner->id)), edge, card_name_font,
                      Align::centre);
        for (std::size_t i = 0; i < card.numbers.size(); ++i) {
            if (i == card.own && card.rule() > 0)
                fill(rest.cut_top(card.rule()).inset(0, px(1)), fade(edge, 0.35));
            const ImVec2 size = size_of_number(card.numbers[i], card.scale);
            draw_number(stage, aligned_in(rest.cut_top(size.y), size.x, Align::centre),
                        card.numbers[i], card.scale, opacity);
        }
    }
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
            draw_counter(stage, room, *counter, actor + " · " + block.name, layout.counter_align,
                         opacity);
    }
}

void draw_team_numbers(StageFrame& stage, const Layout& layout) {
    const Playback& playback = stage.playback;
    const ShownNumbers shown = numbers_at(playback);
    // What a fighter took before would pass for the work of its own action.
    const Block* block = playback.block();
    const Block* next =
        block && shown.volley && block->event > shown.volley->last ? block : nullptr;
    // Characters have the first choice of place.
    std::vector<const FighterLayout*> owners;
    for (const FighterLayout& placed : layout.fighters | std::views::reverse)
        owners.push_back(&placed);
    std::ranges::stable_partition(owners,
                                  [](const FighterLayout* one) { return one->plate.has_value(); });
    std::vector<NumberCard> cards;
    for (const FighterLayout* owner : owners) {
        const FighterLayout& placed = *owner;
        const NumberColumns& columns = shown.on[index(placed.id)];
        if (placed.numbers || (columns.own.empty() && columns.others.empty()) ||
            !stage.arena.contains(placed.now.chest()) || (next && next->involves(placed.id)))
            continue;
        if (auto card = place_card(stage, columns, placed)) cards.push_back(std::move(*card));
    }
    draw_cards(stage, cards, shown.opacity);
}

} // namespace rollscope::viewer
