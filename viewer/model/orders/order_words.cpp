#include "viewer/model/orders/order_words.hpp"

#include "engine/base/figures.hpp"
#include "engine/formats/terrain.hpp"
#include "engine/report/english.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr std::string_view unplayable_kind = "unplayable_order";

OrderWords words_of_order(const Scenario& scenario, const Field& list, const Value& order) {
    const Field& kind = case_of_order(list, order);
    OrderWords words{.what = kind.label, .target = fighter_aimed_at(scenario, list, order)};
    for (const Field& field : kind.fields) {
        const Value& given = order[field.key];
        if (field.type == FieldType::choice && given.is_null())
            words.usual_aim = "on " + target_rule_words(field.fallback.text());
        if (given.is_null()) continue;
        if (field.condition) {
            words.when = given.text();
        } else if (field.type == FieldType::reference) {
            const std::string& name =
                (*scenario.content)[field.collection][given.text()]["name"].text();
            words.what = field.optional ? fmt::format("{} ({})", kind.label, name) : name;
        } else if (field.type == FieldType::choice) {
            words.aim = "on " + target_rule_words(given.text());
        } else if (field.type == FieldType::cell) {
            words.aim = field.key + " " + cell_text(cell_of(given));
        } else if (field.type == FieldType::flag) {
            words.what +=
                fmt::format(" ({}: {})", uncapitalised(field.label), given.flag() ? "yes" : "no");
        }
    }
    if (words.target) words.aim = "on " + scenario.matchup->header().fighters[*words.target].name;
    return words;
}

// Orders spelled out with origins of their own, so that what the game says of one leads back to it.
struct TracedOrders {
    std::vector<OrderPlace> places;

    void spell_out(const Scenario& scenario, std::size_t fighter, Value& entry, bool with_names) {
        for (const Field& list : scenario.game->schema.fighter) {
            if (!holds_orders(list)) continue;
            Value orders = scenario.resolved["fighters"].items()[fighter][list.key];
            if (orders.items().empty()) continue;
            for (std::size_t i = 0; const auto& place : order_places(scenario, fighter, list)) {
                Value& order = orders.as_list()[i++];
                if (const Field* name = target_field_of(case_of_order(list, order));
                    name && !with_names)
                    order.erase(name->key);
                order.all_from(Origin::named(tag(places.size())));
                places.push_back(place);
            }
            entry.set(list.key, std::move(orders));
        }
    }

    static std::string tag(std::size_t number) { return fmt::format("order {}", number); }

    const OrderPlace* subject_of(std::string_view text) const {
        for (std::size_t i = 0; i < places.size(); ++i)
            if (text.starts_with(tag(i) + ":")) return &places[i];
        return nullptr;
    }
};

// An earlier priority that is the same, and holds whenever this one does, is always taken first.
std::optional<std::size_t> earlier_twin(const OrderBook::Lines& lines, std::size_t line) {
    const OrderWords& own = lines[line].front();
    for (std::size_t i = 0; i < line; ++i)
        if (const OrderWords& earlier = lines[i].front();
            earlier.phrase() == own.phrase() && (earlier.when.empty() || earlier.when == own.when))
            return i;
    return std::nullopt;
}

} // namespace

std::string target_rule_words(std::string_view choice) {
    return choice == "self" ? "itself" : "the " + uncapitalised(words_of_key(choice));
}

OrderBook::OrderBook(const Scenario& scenario) {
    const Header& header = scenario.matchup->header();
    for (std::size_t fighter = 0; fighter < header.fighters.size(); ++fighter)
        for (const Field& list : scenario.game->schema.fighter) {
            if (!holds_orders(list)) continue;
            Lines& lines = lists_[{fighter, &list}];
            for (const Value::List& steps : order_lines(scenario, fighter, list)) {
                lines.emplace_back();
                for (const Value& order : steps) {
                    OrderWords& words =
                        lines.back().emplace_back(words_of_order(scenario, list, order));
                    if (kind_of_orders(list) == OrdersKind::priorities) {
                        if (const auto twin = earlier_twin(lines, lines.size() - 1))
                            words.never = fmt::format("priority {} is the same", *twin + 1);
                    } else if (header.round_cap != 0 && std::ssize(lines) > header.round_cap) {
                        words.never = "the fight ends after " + counted(header.round_cap, "round");
                    }
                }
            }
        }
    if (std::ranges::contains(scenario.matchup->remarks().warnings, unplayable_kind,
                              &Warning::kind))
        mark_unplayable(scenario);
}

void OrderBook::mark_unplayable(const Scenario& scenario) {
    Value written = scenario.written;
    TracedOrders traced;
    for (std::size_t i = 0; Value& entry : written.slot("fighters").as_list())
        traced.spell_out(scenario, i++, entry, true);
    const auto again = resolve_edit(scenario, std::move(written));
    if (!again) return;
    for (const Warning& warning : again->matchup->remarks().warnings) {
        const OrderPlace* place = traced.subject_of(warning.text);
        if (!place || warning.kind != unplayable_kind) continue;
        // "order 3: Cra can never play this order: REASON"
        const std::size_t colon = warning.text.find(": ", warning.text.find(" can never "));
        lists_[{place->fighter, place->list}][place->line][place->step].never =
            warning.text.substr((colon == std::string::npos ? warning.text.find(": ") : colon) + 2);
    }
}

const OrderBook::Lines& OrderBook::lines(std::size_t fighter, const Field& list) const {
    static const Lines none;
    const auto found = lists_.find({fighter, &list});
    return found == lists_.end() ? none : found->second;
}

const OrderWords* OrderBook::find(const OrderPlace& place) const {
    const Lines& all = lines(place.fighter, *place.list);
    return place.line < all.size() && place.step < all[place.line].size()
               ? &all[place.line][place.step]
               : nullptr;
}

std::vector<OrderPlace> orders_needing(const Scenario& scenario, std::size_t fighter,
                                       Value written) {
    TracedOrders traced;
    for (std::size_t i = 0; Value& entry : written.slot("fighters").as_list()) {
        traced.spell_out(scenario, i < fighter ? i : i + 1, entry, false);
        ++i;
    }
    if (traced.places.empty()) return {};
    const Problems problems = resolve_edit(scenario, std::move(written)).error_or(Problems{});
    const OrderBook book{scenario};
    std::vector<OrderPlace> needing;
    for (const OrderPlace& place : traced.places)
        if (book.find(place)->target == fighter ||
            std::ranges::any_of(problems, [&](const Problem& problem) {
                return traced.subject_of(problem.text()) == &place;
            }))
            needing.push_back(place);
    return needing;
}

} // namespace rollscope::viewer
