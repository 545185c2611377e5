#include "engine/scenario/sheet/values.hpp"

#include "engine/base/stopping.hpp"
#include "engine/base/text.hpp"
#include "engine/scenario/sheet/tokens.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

std::vector<std::string_view> items_in(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> items;
    while (!text.empty()) {
        const std::size_t size = std::min(text.find_first_of(separators), text.size());
        if (const auto item = undecorated(text.substr(0, size)); !item.empty())
            items.push_back(item);
        text.remove_prefix(std::min(size + 1, text.size()));
    }
    return items;
}

// "Rebound:25", "Rebound (25)" or "Medicinal herb x3", as the name and the digits.
std::pair<std::string_view, std::string_view> without_figure(std::string_view text) {
    if (text.ends_with(')')) text.remove_suffix(1);
    const std::size_t cut = text.find_last_not_of("0123456789") + 1;
    std::string_view name = text.substr(0, cut);
    for (const std::string_view sign : {" ", "(", ":", "=", " x", "×"})
        if (name.ends_with(sign)) name.remove_suffix(sign.size());
    return {trimmed(name), text.substr(cut)};
}

class ValueReader {
public:
    ValueReader(const SheetLabels& labels, const Value& content)
        : labels_(labels), content_(content) {}

    void read(const SheetPair& pair) {
        stop_point();
        const auto skip = [&](std::string why) {
            keep(pair, pair.text, std::unexpected{std::move(why)});
        };
        if (is_full()) {
            if (!std::exchange(told_full_, true))
                skip(fmt::format("a sheet has at most {} parts, so the rest is not read",
                                 most_parts));
            return;
        }
        if (!pair.why.empty()) return skip(pair.why);
        if (pair.label.empty()) return skip("it has no label; write one before it");
        const SheetLabel* label = labels_.find(pair.label, pair.value.contains('%'));
        if (label && label->is_heading() && pair.value.empty()) return;
        if (!label || label->targets.empty()) return skip(labels_.fault_of(pair.label));
        if (pair.value.empty()) return skip("it has no value; write one after it");

        // "Shield 25" is a figure, and "Shield: Iron shield" a piece of gear.
        std::vector<const SheetTarget*> targets = label->targets;
        if (label->takes_number() && label->takes_text()) {
            const std::size_t first = pair.value.starts_with(doubtful_dash) ? 1 : 0;
            const bool number = sheet_tokens(pair.value)[first].kind == SheetTokenKind::number;
            std::erase_if(targets, [&](auto* one) { return one->field->is_numeric() != number; });
        }
        if (targets.size() > 1) return skip(in_quotes(pair.label) + " " + doubt_among(targets));
        const SheetTarget& target = *targets.front();
        if (target.is_list()) return read_list(pair, *label, target);
        auto value = target.field->is_numeric() ? sheet_number(pair, *label, target, labels_)
                                                : named(pair.value, target);
        if (value) note_given(value->target, value->value);
        keep(pair, pair.text, std::move(value));
    }

    // Nothing says which of two values is the right one, so neither is read.
    SheetValues finish() && {
        std::erase_if(values_.read, [&](const SheetValue& one) {
            if (!std::ranges::contains(twice_, one.target)) return false;
            values_.unread.emplace_back(one.line, one.text,
                                        one.target->label +
                                            " is given more than once, and not the same; keep one");
            return true;
        });
        return std::move(values_);
    }

private:
    // Looking up a name is slow, and the preview reads again at each letter.
    static constexpr std::size_t most_parts = 400;
    bool is_full() const { return values_.read.size() + values_.unread.size() >= most_parts; }

    // False if it only repeats what was given.
    bool note_given(const SheetTarget* target, const Value& value) {
        const auto [first, is_new] = given_.try_emplace(target->key, value);
        if (first->second != value) twice_.push_back(target);
        return is_new || first->second != value;
    }

    void keep(const SheetPair& pair, std::string_view text, SheetValueOrWhy value) {
        if (!value) {
            values_.unread.emplace_back(pair.line, std::string{text}, std::move(value.error()));
            return;
        }
        value->line = pair.line;
        value->text = text;
        values_.read.push_back(std::move(*value));
    }

    void read_list(const SheetPair& pair, const SheetLabel& label, const SheetTarget& target) {
        if (!label.one_item && !note_given(&target, pair.value)) return;
        if (std::ranges::contains(labels_.words()["nothing"].items(), squashed(pair.value),
                                  &Value::text)) {
            if (!label.one_item)
                keep(pair, pair.text, SheetValue{.target = &target, .shown = "none"});
            return;
        }
        auto items = items_in(pair.value, ",;|/\t\n");
        if (items.size() > 1 && item(pair.value, target)) items = {pair.value};
        // Keys have no spaces, so spaces can be all that is between them.
        if (items.size() == 1 && !item(items[0], target) && !pair.value.contains(": ")) {
            const auto keys = items_in(items[0], " ");
            const auto is_key = [](std::string_view key) { return key == lower_case(key); };
            if (keys.size() > 1 && std::ranges::all_of(keys, is_key) && item(keys[0], target))
                items = keys;
        }
        const double most = target.field->type == FieldType::list ? target.field->max : most_parts;
        if (static_cast<double>(items.size()) > most)
            return keep(pair, pair.text,
                        std::unexpected{
                            fmt::format("it has {} items; the limit is {}", items.size(), most)});
        for (const std::string_view text : items) {
            auto value = item(text, target);
            // An entry that is a label too has one target, however it is written.
            if (const auto* own =
                    value ? labels_.target(target.key + "." + value->value.text()) : nullptr) {
                value = SheetValue{own, value->figure,
                                   shown_figure(*own->field, value->figure.number())};
                note_given(own, value->value);
            }
            keep(pair, text, std::move(value));
        }
    }

    SheetValueOrWhy item(std::string_view text, const SheetTarget& target) const {
        stop_point();
        const SheetTarget* figures = target.field->type == FieldType::map
                                         ? &target
                                         : labels_.target(target.rule["figures"].text());
        auto whole = named(text, target);
        const auto [name, digits] = without_figure(text);
        if (!figures) return whole;
        const Field& figure = figures->field->fields.front();
        if (whole && figures == &target) {
            if (figure.fallback != Value{1})
                return std::unexpected{"it has no number; write one after it"};
            whole->figure = figure.fallback;
        }
        if (whole || digits.empty() || name.empty()) return whole;
        return named(name, target).and_then([&](SheetValue value) -> SheetValueOrWhy {
            const auto number = checked_number(digits, figure);
            if (!number) return std::unexpected{number.error().front().what};
            value.figure = *number;
            value.shown += fmt::format(" {}", *number);
            return value;
        });
    }

    SheetValueOrWhy named(std::string_view text, const SheetTarget& target) const {
        const Field& whole = target.field->item();
        if (whole.type == FieldType::record)
            if (auto value = qualified(text, whole, target)) return std::move(*value);
        const Field field = whole.type == FieldType::map
                                ? field::reference("", "entry", whole.collection)
                                : whole.head();
        Problems problems;
        Value value = check(text, field, "", content_, problems);
        if (!problems.empty()) return std::unexpected{problems.front().what};
        std::string shown{field.type == FieldType::reference
                              ? content_[field.collection][value.text()]["name"].text()
                              : text};
        // A companion keeps the rest of what it had.
        if (target.field->type == FieldType::record) value = Value::Table{{field.key, value}};
        return SheetValue{.target = &target, .value = std::move(value), .shown = std::move(shown)};
    }

    // An entry with one of its record's choices or flags: "Perfect sword", "Aegiswing (adult)".
    std::optional<SheetValue> qualified(std::string_view text, const Field& record,
                                        const SheetTarget& target) const {
        const Field& head = record.head();
        const Value& entries = content_[head.collection];
        if (entry_named(entries, text)) return std::nullopt;
        const auto words = items_in(text, " ()");
        constexpr std::size_t most_words = 8;
        for (std::size_t cut = 1; cut < words.size() && words.size() <= most_words; ++cut) {
            const std::string_view before{words.front().begin(), words[cut - 1].end()};
            const std::string_view after{words[cut].begin(), words.back().end()};
            for (const auto& [name, word] : {std::pair{before, after}, std::pair{after, before}})
                for (const Field& member : record.fields) {
                    const std::string* choice = choice_named(member.choices, word);
                    const bool flag =
                        member.type == FieldType::flag && field_named({&member, 1}, word);
                    const Member* entry = choice || flag ? entry_named(entries, name) : nullptr;
                    if (!entry) continue;
                    return SheetValue{
                        .target = &target,
                        .value = Value::Table{{head.key, entry->key},
                                              {member.key, choice ? Value{*choice} : Value{true}}},
                        .shown = fmt::format("{} ({})", entry->value["name"].text(),
                                             choice ? *choice : member.key)};
                }
        }
        return std::nullopt;
    }

    const SheetLabels& labels_;
    const Value& content_;
    SheetValues values_;
    std::map<std::string, Value> given_;
    std::vector<const SheetTarget*> twice_;
    bool told_full_ = false;
};

} // namespace

SheetValues values_of(std::span<const SheetPair> pairs, const SheetLabels& labels,
                      const Value& content) {
    ValueReader reader{labels, content};
    for (const SheetPair& pair : pairs) reader.read(pair);
    return std::move(reader).finish();
}

} // namespace rollscope
