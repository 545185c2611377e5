#include "engine/schema/spelling.hpp"

#include "engine/base/stopping.hpp"
#include "engine/base/text.hpp"
#include "engine/schema/numbers.hpp"
#include "engine/schema/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace rollscope {
namespace {

constexpr double largest_bare_often_over_one = 3;
constexpr double largest_bare_in_content = 20; // skills deal several times ATK
constexpr std::size_t most_misspelt = 100;

bool is_tag(const Field& variant, std::string_view key) {
    return choice_named({&variant.tag, 1}, key) != nullptr;
}

// A variant's case, or the field itself.
const Field* record_for(const Field& field, const Value& at) {
    if (field.type != FieldType::variant) return &field;
    if (!at[field.tag].is_null()) return field_named(field.fields, at[field.tag].text());
    for (const auto& [key, value] :
         at.members().first(std::min<std::size_t>(at.members().size(), 16)))
        if (is_tag(field, key)) return field_named(field.fields, value.text());
    return nullptr;
}

// [Rules] and [rules] are one table, and [[Fighters]] and [[fighters]] one list. False for the
// rest.
bool join(Value& first, const Value& second) {
    const auto has_tables = [](const Value& list) {
        return !list.items().empty() && list.items().front().is_table();
    };
    if (first.is_table() && second.is_table() && first.members().size() <= limit::entries) {
        std::ranges::copy(second.members(), std::back_inserter(first.as_table()));
        return true;
    }
    if (!has_tables(first) || !has_tables(second)) return false;
    std::ranges::copy(second.items(), std::back_inserter(first.as_list()));
    std::ranges::stable_sort(first.as_list(), {},
                             [](const Value& item) { return item.origin().line; });
    return true;
}

bool has_name(const Value& entry, const Field& described) {
    return std::ranges::any_of(entry.members(), [&](const Member& member) {
        const Field* field = field_named(described.fields, member.key);
        return field && field->key == "name";
    });
}

// A preset is content that holds a sheet.
enum class Within : std::uint8_t { sheet, content, preset };

Within within_member(Within outer, std::string_view key) {
    if (outer == Within::sheet && key == "content") return Within::content;
    return outer == Within::content && key == "presets" ? Within::preset : outer;
}

class Respeller {
public:
    Respeller(const Value& scenario, const Value& content, const OnBareRate& on_bare,
              Problems& problems)
        : scenario_(scenario), content_(content), on_bare_(on_bare), problems_(problems) {}

    void walk(Value& value, const Field& field, Within within) {
        stop_point();
        if (field.type == FieldType::rate) return rate(value, field, within);
        if (field.condition && value.is_text() &&
            static_cast<double>(value.text().size()) <= field.max && value.text().contains('('))
            return condition(value);
        if (field.type == FieldType::list && value.is_list() &&
            static_cast<double>(value.items().size()) <= field.max)
            for (Value& item : value.as_list()) walk(item, field.item(), within);
        if (!value.is_table() || problems_.size() >= most_misspelt) return;

        Value::Table members;
        std::vector<std::pair<const Field*, std::string>>
            spelled; // by member, with its key as written
        for (Member& member : value.as_table()) {
            std::string key = member.key;
            const Field* inner = respell_key(key, field, value, content_);
            // An entry with a name of its own is new, unless its very key is that of an old one.
            if (field.type == FieldType::map && squashed(key) != squashed(member.key) &&
                has_name(member.value, *inner))
                key = member.key;
            const auto first = static_cast<std::size_t>(
                std::ranges::find(members, key, &Member::key) - members.begin());
            if (first == members.size()) {
                members.emplace_back(std::move(key), member.value);
                spelled.emplace_back(inner, member.key);
            } else if (!join(members[first].value, member.value) &&
                       problems_.size() < most_misspelt) {
                problems_.emplace_back(member.value.origin(),
                                       fmt::format("{} is given twice; it is also written {}",
                                                   in_quotes(member.key),
                                                   in_quotes(spelled[first].second)));
            }
        }
        for (std::size_t i = 0; i < members.size(); ++i)
            if (const Field* inner = spelled[i].first)
                walk(members[i].value, *inner, within_member(within, members[i].key));
        value.as_table() = std::move(members);
    }

private:
    void rate(Value& value, const Field& field, Within within) const {
        const bool bare_text = value.is_text() && !value.text().contains('%');
        const double bare =
            bare_text ? read_number(value.text(), field, Quoted::yes).value_or(0) : value.number();
        const bool doubtful = within == Within::content ? bare > largest_bare_in_content
                                                        : !is_plain_fraction(field, bare);
        // The checker has those that are out of range.
        if (doubtful && bare <= field.max) on_bare_({value, field, bare, within != Within::sheet});
    }

    void condition(Value& value) const {
        std::string text = value.text();
        for (std::size_t open = 0; (open = text.find('(', open)) != std::string::npos; ++open) {
            const std::size_t close = text.find_first_of("()", open + 1);
            if (close == std::string::npos || text[close] != ')') continue;
            std::string name = text.substr(open + 1, close - open - 1);
            std::erase(name, '"');
            if (const auto key = key_for_french(scenario_, content_, name))
                text.replace(open + 1, close - open - 1, *key);
        }
        value = Value{std::move(text)}.from(value.origin());
    }

    const Value& scenario_; // as written, until the walk has ended
    const Value& content_;
    const OnBareRate& on_bare_;
    Problems& problems_;
};

} // namespace

const Field* respell_key(std::string& key, const Field& field, const Value& at,
                         const Value& content) {
    if (field.type == FieldType::list) return &field.item();
    if (field.type == FieldType::map) {
        if (const Member* entry = entry_named(content[field.collection], key)) key = entry->key;
        return &field.fields.front();
    }
    if (field.type == FieldType::variant && is_tag(field, key)) {
        key = field.tag;
        return nullptr;
    }
    const Field* record = record_for(field, at);
    const Field* inner = record ? field_named(record->fields, key) : nullptr;
    if (inner) key = inner->key;
    return inner;
}

bool is_plain_fraction(const Field& rate, double bare) {
    return rate.often_over_one ? bare <= largest_bare_often_over_one : bare < 1;
}

std::string BareRate::readings() const {
    return fmt::format(R"(write "{}%", or "{}" if it is a fraction)", number,
                       as_percentage(number));
}

Problem BareRate::refusal() const {
    return {value.origin(), fmt::format("{}: a bare {} is ambiguous for a rate; {}", field.key,
                                        number, readings())};
}

std::string BareRate::caution() const {
    return fmt::format("{}: a bare 1 is read as 100%; {}", field.key, readings());
}

void BareRate::write_as_percentage() const {
    value = Value{as_percentage(number)}.from(value.origin());
}

void respell(Value& written, const Field& field, const Value& content, const OnBareRate& on_bare,
             Problems& problems) {
    Respeller{written, content, on_bare, problems}.walk(written, field, Within::sheet);
}

} // namespace rollscope
