#include "engine/report/wording.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/report/bare_events.hpp"
#include "engine/report/english.hpp"
#include "engine/report/sides.hpp"
#include "engine/timeline/unstated.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace rollscope {
namespace {

// Of a log with no end. It may yet go on, so even a side that has no foe left has not won.
std::string state_of_play(const Timeline& timeline) {
    const Scene scene = timeline.scene_after(timeline.size() - 1);
    std::array<bool, 2> fights{};
    std::array<bool, 2> stands{};
    for (const Fighter& fighter : timeline.fighters()) {
        fights[index(fighter.side)] = true;
        stands[index(fighter.side)] |=
            scene[fighter.id].presence != Presence::defeated && scene[fighter.id].hp > 0;
    }
    if (stands[0] == stands[1] || fights[0] != fights[1]) return "The log has no result yet";
    return side_name(timeline.fighters(), stands[0] ? Side::left : Side::right) +
           " is left standing";
}

} // namespace

std::string name_at(const Timeline& timeline, EventIndex i) {
    if (const Card* card = timeline.card_of(i)) return card->name;
    return std::visit(Overloaded{[](const event::Action& e) {
                                     return e.kind == ActionKind::pass
                                                ? std::string{"Nothing is ready"}
                                                : words_of_key(e.key);
                                 },
                                 [](const event::Trigger& e) { return words_of_key(e.key); },
                                 [](const event::Status& e) { return words_of_key(e.held.key); },
                                 [](const event::Battlefield& e) { return words_of_key(e.key); },
                                 [](const auto& e) { return std::string{e.type}; }},
                      timeline[i].body);
}

bool is_status(const Event& origin) {
    const auto* trigger = origin.as<event::Trigger>();
    return trigger ? trigger->kind == EntryKind::status : origin.is<event::Status>();
}

bool comes_of_passive(const Timeline& timeline, EventIndex i) {
    const auto origin = timeline[i].cause ? origin_of(timeline, *timeline[i].cause) : std::nullopt;
    if (!origin) return false;
    const auto* trigger = timeline[*origin].as<event::Trigger>();
    return trigger ? trigger->kind != EntryKind::skill : timeline[*origin].is<event::Status>();
}

std::string without_aside(std::string name) {
    if (const std::size_t open = name.rfind(" ("); name.ends_with(')') && open != std::string::npos)
        name.resize(open);
    return name;
}

std::string lost_turn_words(const Timeline& timeline, EventIndex action) {
    const std::string status = name_at(timeline, action);
    return status.empty() || has_words(status, "turn") ? "loses a turn"
                                                       : "loses a turn to " + status;
}

bool is_item(const event::Reward& reward) { return reward.steps.empty() && reward.amount == 1; }

std::string reward_words(const event::Reward& reward) {
    return fmt::format("gains {}{}", is_item(reward) ? "" : grouped(reward.amount) + " ",
                       reward.key);
}

std::string context_of(const Timeline& timeline, EventIndex i) {
    std::optional<FighterId> from;
    std::optional<FighterId> to;
    std::visit(
        [&](const auto& e) {
            if constexpr (requires { e.actor; }) from = e.actor;
            if constexpr (requires { e.source; }) from = e.source;
            if constexpr (requires { e.held; }) from = e.held.source;
            if constexpr (requires { e.target; }) to = e.target;
        },
        timeline[i].body);
    std::string text = !from ? "" : from == no_fighter ? "Nobody" : timeline.fighter(*from).name;
    if (to && to != from) text += (from ? " → " : "") + timeline.fighter(*to).name;

    const auto origin = timeline[i].cause ? origin_of(timeline, *timeline[i].cause) : std::nullopt;
    if (!origin) return text;
    text += (text.empty() ? "" : ", ") + name_at(timeline, *origin);
    if (const auto hit = timeline.enclosing<event::Hit>(i); hit > origin)
        if (const auto* blow = timeline[*hit].as<event::Hit>(); blow->of > 1)
            text += fmt::format(" hit {}", blow->number);
    return text;
}

std::string title_of(const Timeline& timeline, const event::Roll& roll) {
    const RuleEntry* rule = timeline.rule(roll.rule);
    std::string title = rule ? rule->title : words_of_key(roll.rule);
    if (roll.about.empty()) return title;
    if (roll.about.starts_with(uncapitalised(title) + ' ')) return capitalised(roll.about);
    return fmt::format("{}: {}", title, roll.about);
}

// A stat has one name for the status that raises it and for the one that lowers it.
std::string stake_of(const Timeline& timeline, const event::Roll& roll) {
    const auto names_one = [&](Tone tone) {
        return std::ranges::any_of(timeline.header().cards, [&](const Card& card) {
            return card.kind == EntryKind::status && card.tone == tone && card.name == roll.about;
        });
    };
    const bool stat = std::ranges::contains(timeline.header().stats, roll.about, &StatEntry::label);
    return stat && names_one(Tone::buff) && names_one(Tone::debuff) ? "the change to " + roll.about
                                                                    : roll.about;
}

std::string_view height_of(const event::Roll& roll) {
    const double share = (roll.outcome - roll.low) / (roll.high - roll.low);
    return share < 1.0 / 3 ? "low" : share > 2.0 / 3 ? "high" : "average";
}

std::string signed_decimal(double number, int max_decimals) {
    const std::string digits = decimal(number, max_decimals);
    return digits.starts_with('-') ? "−" + digits.substr(1) : digits;
}

std::string outcome_of(const Timeline& timeline, const event::Roll& roll) {
    if (roll.kind == RollKind::range) return signed_decimal(roll.outcome, 4);
    if (roll.kind == RollKind::pick)
        return roll.choices[static_cast<std::size_t>(roll.outcome)].label;
    const RuleEntry* rule = timeline.rule(roll.rule);
    if (!rule || rule->success.empty()) return roll.succeeded() ? "success" : "failure";
    return roll.succeeded() ? rule->success : rule->failure;
}

std::string end_words(const Timeline& timeline, const event::End& end) {
    switch (end.outcome) {
    case Outcome::left: return side_does(timeline.fighters(), Side::left, "wins");
    case Outcome::right: return side_does(timeline.fighters(), Side::right, "wins");
    case Outcome::draw: return "The fight is drawn";
    case Outcome::unfinished: return "The fight is left unfinished";
    case Outcome::fled: break;
    }
    // In our own games, whoever acted last is who fled.
    if (timeline.header().is_from_another_engine()) return "One side flees";
    for (const Event& event : timeline.events() | std::views::reverse)
        if (const auto* action = event.as<event::Action>())
            return side_does(timeline.fighters(), timeline.fighter(action->actor).side, "flees");
    return "One side flees";
}

std::string ending_of(const Timeline& timeline) {
    const event::End* end = timeline.end();
    if (!end && timeline.header().is_from_another_engine()) return state_of_play(timeline);
    if (!end) return "The replay is cut short";
    const Scene scene = timeline.scene_after(timeline.size() - 1);
    std::string text = end_words(timeline, *end) + in_round(timeline, scene.round);
    if (end->outcome == Outcome::left || end->outcome == Outcome::right) {
        const double share =
            hp_share_of(timeline, scene, end->outcome == Outcome::left ? Side::left : Side::right);
        text += fmt::format(" with {} HP", percent(share, share < 0.1 ? 1 : 0));
    }
    return text;
}

bool is_by_being_hit(const Timeline& timeline, EventIndex change) {
    const FighterId holder = timeline[change].as<event::ResourceChange>()->target;
    const auto within = timeline.enclosing<event::Hit, event::Trigger>(change);
    const auto* hit = within ? timeline[*within].as<event::Hit>() : nullptr;
    return hit && hit->target == holder &&
           timeline.fighter(hit->actor).side != timeline.fighter(holder).side;
}

double chance_of_outcome(const event::Roll& roll) {
    if (roll.kind != RollKind::pick)
        return roll.succeeded() ? roll.chance.value : 1 - roll.chance.value;
    const std::string& label = roll.choices[static_cast<std::size_t>(roll.outcome)].label;
    double alike = 0;
    double total = 0;
    for (const Choice& choice : roll.choices) {
        alike += choice.label == label ? choice.weight : 0;
        total += choice.weight;
    }
    return alike / total;
}

std::string on_dice(double draw_or_chance) { return part_of(1, draw_or_chance, 4); }

std::string draw_of(const event::Roll& roll) {
    const std::string drew = roll.draw ? "drew " + on_dice(*roll.draw) : "draw not given";
    if (roll.kind == RollKind::range)
        return fmt::format("{}, over {} to {}", drew, signed_decimal(roll.low, 4),
                           signed_decimal(roll.high, 4));
    if (roll.kind == RollKind::pick)
        return fmt::format("{}, among {}", drew, counted(std::ssize(roll.choices), "choice"));
    return fmt::format("{}, needs under {}", drew, on_dice(roll.chance.value));
}

std::optional<Explained> explanation_of(const Event& event) {
    const Explained found = std::visit(
        Overloaded{[](const event::Roll& e) { return Explained{"Chance", &e.steps}; },
                   [](const event::Damage& e) { return Explained{"Damage", &e.steps}; },
                   [](const event::Heal& e) { return Explained{"Heal", &e.steps}; },
                   [](const event::Status& e) { return Explained{"Shield", &e.steps}; },
                   [](const event::Battlefield& e) { return Explained{"Scale", &e.steps}; },
                   [](const event::Reward& e) { return Explained{e.key, &e.steps}; },
                   [](const auto&) { return Explained{}; }},
        event.body);
    return found.steps && !found.steps->empty() ? std::optional{found} : std::nullopt;
}

std::vector<Explained> ends_of(const event::Roll& roll) {
    std::vector<Explained> ends;
    if (roll.low_steps.size() > 1) ends.push_back({"At least", &roll.low_steps});
    if (roll.high_steps.size() > 1) ends.push_back({"At most", &roll.high_steps});
    return ends;
}

std::string outcome_name(std::span<const Fighter> fighters, Outcome outcome) {
    switch (outcome) {
    case Outcome::left: return side_name(fighters, Side::left) + " wins";
    case Outcome::right: return side_name(fighters, Side::right) + " wins";
    case Outcome::draw: return "Draw";
    case Outcome::fled: return "Fled";
    case Outcome::unfinished: return "Unfinished";
    }
    return "";
}

std::string fight_title(const Header& header) {
    std::string text = header.title.empty() ? header.game : header.title;
    if (seed_of(header)) text += fmt::format(" · seed {}", header.seed);
    if (!header.branch.empty()) text += " · " + header.branch;
    if (!header.forces.empty()) text += " · " + counted(std::ssize(header.forces), "forced roll");
    return text;
}

std::string clock_text(Seconds time) {
    const auto tenths = static_cast<std::int64_t>(time.count() * 10 + 1e-6);
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

} // namespace rollscope
