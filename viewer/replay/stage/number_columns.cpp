#include "viewer/replay/stage/number_columns.hpp"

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
    const std::string count = counter.count + (counter.count.empty() || counter.amount.empty() ? ""
                                               : counter.heals ? " "
                                                               : " · ");
    const Font count_font = shrunk_to_fit(count, inside.width() * 0.45F, Font{15, true}, 10);
    const float count_width = text_width(count, count_font);
    const Font amount_font =
        shrunk_to_fit(counter.amount, inside.width() - count_width,
                      Font{static_cast<float>(17 + 11 * counter.weight), true}, 11);
    const float total_width = count_width + text_width(counter.amount, amount_font);

    Box card =
        aligned_in(room, std::max(text_width(title, title_font), total_width) + px(14), align);
    if (total_width == 0) card.max.y = card.min.y + px(19);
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
    draw_text(total, counter.amount, fade(counter.heals ? colour::good : colour::critical, opacity),
              amount_font);
}

// Down from the top, and on in another column further from the fighter. None if they do not fit.
std::optional<std::vector<Box>> flow_in_columns(std::span<const StageNumber> numbers, Box room,
                                                Side side) {
    std::vector<Box> places;
    float across = 0;
    float down = 0;
    float widest = 0;
    for (const StageNumber& number : numbers) {
        const ImVec2 size = size_of_number(number, duel_line);
        if (down > 0 && down + size.y > room.height()) {
            across += std::exchange(widest, 0) + px(8);
            down = 0;
        }
        if (numbers.size() > 1 && across + size.x > room.width()) return std::nullopt;
        const float left = side == Side::left ? room.max.x - across - size.x : room.min.x + across;
        places.push_back(Box::at({left, room.min.y + down}, size));
        widest = std::max(widest, size.x);
        down += size.y;
    }
    return places;
}

// A long label in a narrow column takes smaller letters.
float line_to_fit(const StageNumber& number, float line, float width) {
    while (line > 8 && size_of_number(number, line).x > width) line -= 1;
    return line;
}

void draw_duel_column(StageFrame& stage, Box room, Side side, const NumberColumns& numbers,
                      double opacity) {
    const Align align = side == Side::left ? Align::right : Align::left;
    const float others_top = numbers.own.empty() ? room.min.y : room.point(0, 0.45F).y;
    // Room for two lines is always kept, so that the first tick or passive moves no hit.
    Box hits = room;
    hits.cut_bottom(px(2.6F * duel_line));
    for (const StageNumber& number : numbers.others) {
        const float line = line_to_fit(number, duel_line * 0.95F, room.width());
        const ImVec2 size = size_of_number(number, line);
        if (room.max.y - size.y < others_top && &number != numbers.others.data()) break;
        const Box place = aligned_in(room.cut_bottom(size.y), size.x, align);
        stage.taken.push_back(place);
        fill(place.inset(-px(3), 0), fade(colour::ink, 0.66 * opacity), 5);
        draw_number(stage, place, number, line, opacity);
    }
    hits.max.y = std::min(hits.max.y, room.max.y - px(3));
    for (std::size_t most = std::min(numbers.own.size(), most_in_duel_column); most > 0; --most) {
        const std::vector<StageNumber> own = with_oldest_summed(numbers.own, most);
        const auto places = flow_in_columns(own, hits, side);
        if (!places) continue;
        Box ground = places->front();
        for (const Box& place : *places)
            ground = {{std::min(ground.min.x, place.min.x), ground.min.y},
                      {std::max(ground.max.x, place.max.x), std::max(ground.max.y, place.max.y)}};
        stage.taken.push_back(ground);
        fill(ground.inset(-px(4), -px(2)), fade(colour::ink, 0.66 * opacity), 6);
        for (const auto& [number, place] : std::views::zip(own, *places))
            draw_number(stage, place, number, duel_line, opacity, side == Side::right);
        return;
    }
}

// "Eclipse Slash · hit 4 of 6"
void draw_action_name(StageFrame& stage, Box box) {
    const Block* block = stage.playback.block();
    if (!block || !block->cast || stage.playback.scene().outcome) return;
    std::string text = block->name;
    if (const HitMark* hit = latest_hit(stage.playback); hit && hit->of > 1)
        text += fmt::format(" · hit {} of {}", hit->number, hit->of);
    if (!stage.is_free(box)) return;
    stage.taken.push_back(box);
    const Font font = shrunk_to_fit(text, box.width() - px(14), Font{14.5F, true}, 10);
    box = aligned_in(box, text_width(text, font) + px(14), Align::centre);
    fill(box, fade(colour::ink, 0.72), 9);
    draw_text(box.inset(px(5), 0), text, colour_of_action(stage, *block), font, Align::centre);
}

// The numbers over one fighter's head.
struct NumberCard {
    std::vector<StageNumber> numbers;
    std::size_t own = 0; // a rule parts these from the rest
    ImVec2 head;
    Box box;

    float rule() const { return own > 0 && own < numbers.size() ? px(3) : 0; }
};

// With fewer lines where there is no room for all.
std::optional<NumberCard> place_card(StageFrame& stage, const NumberColumns& columns, ImVec2 head) {
    for (const std::size_t most : {most_over_head, std::size_t{2}, std::size_t{1}}) {
        NumberCard card{.numbers = with_oldest_summed(columns.own, most), .head = head};
        card.own = card.numbers.size();
        for (const StageNumber& other :
             columns.others | std::views::take(card.own > 0 ? most - 1 : most))
            card.numbers.push_back(other);
        ImVec2 size;
        for (const StageNumber& number : card.numbers) {
            const ImVec2 one = size_of_number(number, team_line);
            size = {std::max(size.x, one.x), size.y + one.y};
        }
        size += ImVec2{px(8), px(4) + card.rule()};
        if (const auto box =
                stage.take_place_near(Box::at(head - ImVec2{size.x / 2, size.y + px(7)}, size))) {
            card.box = *box;
            return card;
        }
    }
    return std::nullopt;
}

void draw_cards(StageFrame& stage, std::span<const NumberCard> cards, double opacity) {
    const Rgba edge = fade(colour::text, 0.55 * opacity);
    // A card that had to move still points at its fighter.
    for (const NumberCard& card : cards) {
        canvas().AddLine({std::clamp(card.head.x, card.box.min.x, card.box.max.x),
                          std::clamp(card.head.y, card.box.min.y, card.box.max.y)},
                         card.head, edge, px(1.5F));
        canvas().AddCircleFilled(card.head, px(2), edge);
    }
    for (const NumberCard& card : cards) {
        fill(card.box, fade(colour::ink, 0.92 * std::sqrt(opacity)), 6);
        frame(card.box, fade(edge, 0.5), 6);
        Box rest = card.box.inset(px(4), px(2));
        for (std::size_t i = 0; i < card.numbers.size(); ++i) {
            if (i == card.own && card.rule() > 0)
                fill(rest.cut_top(card.rule()).inset(0, px(1)), fade(edge, 0.5));
            const ImVec2 size = size_of_number(card.numbers[i], team_line);
            draw_number(stage, aligned_in(rest.cut_top(size.y), size.x, Align::centre),
                        card.numbers[i], team_line, opacity);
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
        const Side side = playback.timeline().fighter(placed.id).side;
        Box room = placed.numbers;
        for (const Box& other : stage.taken) // a long note
            if (other.overlaps(room)) room.max.y = std::max(room.min.y, other.min.y - px(2));
        const Box heading = room.cut_top(px(counter_height + 2), px(3));
        // The total heads the column of whoever it is a total of.
        if (counter && !(counter->count.empty() && counter->amount.empty()) &&
            (counter->block->actor == placed.id) == counter->heals)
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
    std::vector<NumberCard> cards;
    for (const FighterLayout& placed : layout.fighters | std::views::reverse) {
        const NumberColumns& columns = shown.on[index(placed.id)];
        if ((columns.own.empty() && columns.others.empty()) ||
            !stage.arena.contains(placed.now.chest()))
            continue;
        const bool stands = playback.scene()[placed.id].presence == Presence::standing;
        const float height = !stands ? 32 : stage.board ? figure_height - 4 : figure_height - 22;
        if (auto card = place_card(stage, columns, placed.now.at(0, height)))
            cards.push_back(std::move(*card));
    }
    draw_cards(stage, cards, shown.opacity);
}

} // namespace rollscope::viewer
