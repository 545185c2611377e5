#include "engine/replay/log_reader/fields.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace rollscope::log_reader {
namespace {

// Other words for a key, which would change the fight if they were passed over.
constexpr auto other_words = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"actor", "source"},       {"attacker", "source"},  {"attacker", "actor"},
     {"source", "actor"},       {"defender", "target"},  {"victim", "target"},
     {"targets", "target"},     {"damage", "amount"},    {"dmg", "amount"},
     {"crit", "critical"},      {"is_crit", "critical"}, {"is_critical", "critical"},
     {"skill", "key"},          {"spell", "key"},        {"ability", "key"},
     {"move", "key"},           {"name", "key"},         {"status", "key"},
     {"health", "hp"},          {"hp_after", "hp"},      {"hp_left", "hp"},
     {"max_health", "max_hp"},  {"hp_max", "max_hp"},    {"team", "side"},
     {"result", "outcome"},     {"success", "outcome"},  {"winner", "outcome"},
     {"probability", "chance"}, {"roll", "draw"},        {"min", "low"},
     {"max", "high"},           {"duration", "turns"},   {"change", "stacks"},
     {"message", "text"},       {"event", "type"}});

char small_letter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

// One letter is added, dropped or changed, or two have changed places.
bool one_slip_apart(std::string_view typed, std::string_view key) {
    while (!typed.empty() && !key.empty() && small_letter(typed.front()) == key.front()) {
        typed.remove_prefix(1);
        key.remove_prefix(1);
    }
    while (!typed.empty() && !key.empty() && small_letter(typed.back()) == key.back()) {
        typed.remove_suffix(1);
        key.remove_suffix(1);
    }
    return (typed.size() <= 1 && key.size() <= 1) ||
           (typed.size() == 2 && key.size() == 2 && typed[0] == key[1] && typed[1] == key[0]);
}

bool looks_meant_for(std::string_view typed, std::string_view key) {
    constexpr std::size_t shortest = 3; // "mp" is no slip for "hp"
    if (key.size() >= shortest && typed.size() >= shortest && one_slip_apart(typed, key))
        return true;
    return std::ranges::any_of(other_words, [&](const auto& words) {
        return words.second == key && same_word(typed, words.first);
    });
}

} // namespace

bool same_word(std::string_view one, std::string_view another) {
    std::size_t a = 0;
    std::size_t b = 0;
    for (; a < one.size() && b < another.size(); ++a, ++b) {
        if (a > 0 && a + 1 < one.size() && one[a] == '_') ++a;
        if (b > 0 && b + 1 < another.size() && another[b] == '_') ++b;
        if (small_letter(one[a]) != small_letter(another[b])) return false;
    }
    return a == one.size() && b == another.size();
}

const Value& member_of(const Value& table, std::string_view key) {
    static const Value none;
    for (const Member& member : table.members())
        if (!member.value.is_null() && same_word(member.key, key)) return member.value;
    return none;
}

std::string shown(const Value& value) {
    if (value.is_text()) return in_quotes(value.text());
    if (value.is_list()) return "a list";
    return value.is_table() ? "an object" : to_json(value);
}

Fields::Fields(const Value& table, std::string subject, Mistakes& mistakes)
    : table_(table), subject_(std::move(subject)), mistakes_(mistakes) {}

Fields Fields::inner(const Value& table, std::string_view name) const {
    return {table, fmt::format("{}, {}", subject_, name), mistakes_};
}

const Value& Fields::take(std::string_view key) {
    static const Value none;
    if (std::ranges::contains(taken_, key)) return none;
    taken_.push_back(key);
    return (*this)[key];
}

void Fields::check_spelling() {
    for (const auto& [typed, value] : table_.members()) {
        if (value.is_null() || typed.starts_with('_') || typed == "notes") continue;
        const auto known = std::ranges::find_if(
            taken_, [&](std::string_view key) { return same_word(typed, key); });
        if (known != taken_.end()) {
            if (const Value& first = (*this)[*known]; &first != &value && first != value)
                complain(fmt::format(R"("{}" is given twice)", *known));
            continue;
        }
        for (const std::string_view key : taken_)
            if (looks_meant_for(typed, key) && !has(key)) {
                misspelt_.push_back(key);
                complain(fmt::format(
                    R"({} is not one of its keys; did you mean "{}"? Begin a key of your own with _)",
                    in_quotes(typed), key));
                break;
            }
    }
}

bool Fields::has(std::string_view key) const {
    return !(*this)[key].is_null() || std::ranges::contains(misspelt_, key);
}

void Fields::need(std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys)
        if (!has(key)) lacks(key, {});
}

void Fields::lacks(std::string_view key, std::string_view advice) {
    complain(fmt::format(R"("{}" is missing{}{})", key, advice.empty() ? "" : "; ", advice));
}

void Fields::wrong(std::string_view key, const Value& value, std::string_view expected) {
    complain(fmt::format("{} is {}, but must be {}", in_quotes(key), shown(value), expected));
}

void Fields::complain(std::string_view what) {
    mistakes_.add(fmt::format("{}: {}", subject_, what));
}

void Fields::over_limit(std::size_t most, std::string_view of_what) {
    mistakes_.add_last(fmt::format("the log is over the limit of {} {}", most, of_what));
}

bool Fields::is_object(std::string_view key, const Value& value) {
    if (!value.is_table()) wrong(key, value, "an object, in { }");
    return value.is_table();
}

// Lua has one empty table for both.
bool Fields::is_list(std::string_view key, const Value& value) {
    const bool listed = value.is_list() || (value.is_table() && value.members().empty());
    if (!listed) wrong(key, value, "a list, in [ ]");
    return listed;
}

bool Fields::read(std::string_view key, const Value& value, bool& flag) {
    flag = value.flag() || value.number() == 1;
    const bool sound = flag || value.is_flag() || value == Value{0};
    if (!sound)
        wrong(key, value, value.is_text() ? "true or false, with no quotes" : "true or false");
    return sound;
}

bool Fields::read(std::string_view key, const Value& value, double& number) {
    if (value.is_number())
        number = value.number();
    else
        wrong(key, value, value.is_text() ? "a number, with no quotes" : "a number");
    return value.is_number();
}

bool Fields::read(std::string_view key, const Value& value, std::string& text) {
    // Defaults copy these from event to event.
    constexpr auto copied = names("key", "rule", "name", "element", "detail");
    constexpr std::size_t longest = 1'000;
    if (!value.is_text() && !value.is_whole()) {
        wrong(key, value, "text, in quotes");
        return false;
    }
    if (value.text().size() > longest && std::ranges::contains(copied, key)) {
        over_limit(longest, fmt::format(R"(bytes for a "{}")", key));
        return false;
    }
    text = value.is_text() ? value.text() : to_json(value);
    return true;
}

bool Fields::read_whole(std::string_view key, const Value& value, std::int64_t low,
                        std::int64_t high) {
    if (value.is_whole() && value.integer() >= low && value.integer() <= high) return true;
    if (!value.is_number())
        wrong(key, value, value.is_text() ? "a whole number, with no quotes" : "a whole number");
    else if (value.number() != std::trunc(value.number()))
        wrong(key, value, "a whole number; round it, or count in tenths or hundredths throughout");
    else
        wrong(key, value, fmt::format("from {} to {}", low, high));
    return false;
}

std::optional<std::size_t> Fields::read_name(std::string_view key, const Value& value,
                                             std::span<const std::string_view> names) {
    for (std::size_t i = 0; i < names.size(); ++i)
        if (same_word(value.text(), names[i])) return i;
    std::string expected = "one of";
    for (const std::string_view name : names)
        expected += fmt::format("{} {}", name == names.front() ? "" : ",", name);
    const std::vector<std::string> valid(names.begin(), names.end());
    if (const std::string hint = suggestion(value.text(), valid);
        value.is_text() && hint.starts_with("did"))
        expected += "; " + hint;
    wrong(key, value, expected);
    return std::nullopt;
}

} // namespace rollscope::log_reader
