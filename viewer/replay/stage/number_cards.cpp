#include "viewer/replay/stage/number_cards.hpp"

#include "viewer/replay/stage/lettering.hpp"
#include "viewer/replay/stage/number_marks.hpp"

#include <cmath>
#include <ranges>

namespace rollscope::viewer {
namespace {

constexpr float team_line = 12; // the size of the smallest number's letters
constexpr std::size_t most_over_head = 4;
constexpr float farthest_total = 64; // from over its head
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

    ImVec2 size_unnamed() const {
        ImVec2 size;
        for (const StageNumber& number : numbers) {
            const ImVec2 one = size_of_number(number, scale);
            size = {std::max(size.x, one.x), size.y + one.y};
        }
        return size + ImVec2{px(8), px(4) + rule()};
    }
};

Box over_head_of(const FighterLayout& owner, ImVec2 size) {
    return Box::at(owner.body.point(0.5F, 0) - ImVec2{size.x / 2, size.y + px(3)}, size);
}

// A character's total is small, so it lies over a figure rather than far from its own.
std::optional<NumberCard> place_total(StageFrame& stage, const NumberColumns& columns,
                                      const FighterLayout& owner) {
    NumberCard card{.owner = &owner,
                    .scale = {owner.plate ? team_line + 0.5F : team_line - 1, 0.3F},
                    .numbers = totals_of(columns)};
    const Box wanted = over_head_of(owner, card.size_unnamed());
    auto place = stage.place_near(wanted, Figures::spared, px(farthest_total));
    if (!place && owner.plate && card.numbers.front().amount > 0)
        place = stage.place_near(wanted, Figures::covered);
    if (!place) return std::nullopt;
    card.box = stage.taken.emplace_back(*place);
    return card;
}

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
        ImVec2 size = card.size_unnamed();
        const Box over_head = over_head_of(owner, size);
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
        if (auto card = (stage.terse ? place_total : place_card)(stage, columns, placed))
            cards.push_back(std::move(*card));
    }
    draw_cards(stage, cards, shown.opacity);
}

} // namespace rollscope::viewer
