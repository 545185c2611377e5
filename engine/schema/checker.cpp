#include "engine/schema/checker.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/stopping.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/terrain.hpp"
#include "engine/schema/numbers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace rollscope {
namespace {

// Past this many, more messages bury the first ones and cost time on a hostile file.
constexpr std::size_t most_problems = 100;

std::string shown(const Value& value) {
    if (value.is_flag()) return value.flag() ? "true" : "false";
    if (value.is_number()) return fmt::to_string(value.number());
    if (value.is_text()) return in_quotes(value.text());
    return value.is_list() ? "a list" : "a table";
}

// Where a value is. It is put into words only for a problem, since most values have none.
struct KeyPath {
    const KeyPath* outer = nullptr;
    std::string_view key;

    std::string text() const {
        const std::string before = outer ? outer->text() : "";
        return before.empty() ? std::string{key} : fmt::format("{}.{}", before, key);
    }
};

class Checker {
public:
    Checker(const Value& content, Problems& problems) : content_(content), problems_(problems) {}

    Value check(const Value& written, const Field& field, const KeyPath& path) {
        stop_point();
        if (problems_.size() >= most_problems) return {};
        return std::move(by_type(written, field, path).from(written.origin()));
    }

private:
    Value by_type(const Value& written, const Field& field, const KeyPath& path) {
        switch (field.type) {
        case FieldType::flag: return flag(written, path);
        case FieldType::integer:
        case FieldType::number:
        case FieldType::rate: return number(written, field, path);
        case FieldType::text: return text(written, field, path);
        case FieldType::choice: return choice(written, field.choices, field.label, path);
        case FieldType::reference: return reference(written, field, path);
        case FieldType::cell: return cell(written, field, path);
        case FieldType::terrain: return terrain(written, path);
        case FieldType::list: return list(written, field, path);
        case FieldType::record: return record(written, field, path, "");
        case FieldType::map: return map(written, field, path);
        case FieldType::variant: return variant(written, field, path);
        }
        return {};
    }

    Value fail(const Value& at, const KeyPath& path, std::string_view what) {
        if (problems_.size() >= most_problems) return {};
        const std::string where = path.text();
        problems_.emplace_back(at.origin(), where.empty() ? std::string{what}
                                                          : fmt::format("{}: {}", where, what));
        return {};
    }

    Value missing(const Value& table, const KeyPath& path, std::string_view key) {
        return fail(table, path, fmt::format("the key \"{}\" is missing", key));
    }

    Value expected(std::string_view what, const Value& written, const KeyPath& path) {
        return fail(written, path, fmt::format("expected {}, not {}", what, shown(written)));
    }

    // One key may be a list in one place and a number in another, and then its help says which.
    Value mistaken(std::string_view what, const Value& written, const Field& field,
                   const KeyPath& path) {
        if (field.help.empty()) return expected(what, written, path);
        return fail(written, path,
                    fmt::format("expected {}, not {}. {}", what, shown(written), field.help));
    }

    Value flag(const Value& written, const KeyPath& path) {
        const auto named = written.is_text() ? flag_named(written.text()) : std::nullopt;
        return written.is_flag() ? written
               : named           ? *named
                                 : expected("true or false", written, path);
    }

    Value number(const Value& written, const Field& field, const KeyPath& path) {
        const bool rate = field.type == FieldType::rate;
        if (written.is_list() && !rate) return mistaken("a number", written, field, path);
        const auto parsed = written.is_number() ? written.number()
                                                : read_number(written.text(), field, Quoted::yes);
        if (!parsed && !parsed.error().empty()) return fail(written, path, parsed.error());
        if (!parsed)
            return expected(rate ? "a rate such as \"45%\" or 0.45" : "a number", written, path);
        if (!std::isfinite(*parsed)) return expected("a finite number", written, path);
        if (field.type == FieldType::integer && *parsed != std::trunc(*parsed)) {
            const bool grouped = written.is_number() && *parsed >= 1 && *parsed < 1'000 &&
                                 *parsed * 1'000 <= field.max;
            return fail(written, path,
                        fmt::format("expected a whole number, not {}{}", shown(written),
                                    grouped ? "; a point between thousands must be left out" : ""));
        }
        if (*parsed >= field.min && *parsed <= field.max) return *parsed;

        const auto bound = [&](double value) { return rate ? percent(value) : decimal(value, 4); };
        std::string what = fmt::format("{} is outside the range {} to {}", shown(written),
                                       bound(field.min), bound(field.max));
        if (rate && !written.text().contains('%') && *parsed > 0 && *parsed / 100 <= field.max)
            what += fmt::format("; a bare number is a fraction, so write \"{}%\" for a percentage",
                                *parsed);
        else if (rate && !field.help.empty())
            what += ". " + field.help;
        return fail(written, path, what);
    }

    Value text(const Value& written, const Field& field, const KeyPath& path) {
        if (!written.is_text()) return expected("text in quotes", written, path);
        if (!is_utf8(written.text())) return fail(written, path, "the text is not valid UTF-8");
        if (trimmed(written.text()).empty()) return fail(written, path, "the text is empty");
        if (static_cast<double>(written.text().size()) > field.max)
            return fail(written, path,
                        fmt::format("the text is over the limit of {} bytes", field.max));
        return written;
    }

    Value choice(const Value& written, std::span<const std::string> valid, std::string_view label,
                 const KeyPath& path) {
        if (!written.is_text()) return expected("a name in quotes", written, path);
        if (const std::string* named = choice_named(valid, written.text())) return *named;
        return unknown(written, valid, label, path);
    }

    Value unknown(const Value& written, std::span<const std::string> valid, std::string_view label,
                  const KeyPath& path) {
        return fail(written, path,
                    fmt::format("{} is not a known {}; {}", in_quotes(written.text()),
                                label.empty() ? "choice" : label,
                                suggestion(written.text(), valid)));
    }

    Value reference(const Value& written, const Field& field, const KeyPath& path) {
        const Value& collection = content_[field.collection];
        if (!collection[written.text()].is_null() && written.is_text()) return written;
        std::vector<std::string> keys;
        for (const Member* entry : entries_named(collection, written.text()))
            keys.push_back(entry->key);
        if (keys.size() == 1) return keys.front();
        if (!keys.empty())
            return fail(written, path,
                        fmt::format("{} is the name of several entries; write its key: {}",
                                    in_quotes(written.text()), fmt::join(keys, " or ")));
        if (!written.is_text()) return expected("a name in quotes", written, path);
        return unknown(written, keys_of(collection), field.label, path);
    }

    Value cell(const Value& written, const Field& field, const KeyPath& path) {
        const bool sound =
            written.items().size() == 2 &&
            std::ranges::all_of(written.items(), [&](const Value& n) {
                return n.is_whole() && n.number() >= field.min && n.number() <= field.max;
            });
        if (sound) return written;
        return fail(
            written, path,
            fmt::format("expected a cell such as [3, 5], with x and y from 0 to {}", field.max));
    }

    Value terrain(const Value& written, const KeyPath& path) {
        if (!written.is_text()) return expected("a map drawn between triple quotes", written, path);
        const auto parsed = Terrain::parse(written.text());
        return parsed ? parsed->text() : fail(written, path, parsed.error());
    }

    Value list(const Value& written, const Field& field, const KeyPath& path) {
        if (written.is_number()) return mistaken("a list in [brackets]", written, field, path);
        if (!written.is_list()) return expected("a list in [brackets]", written, path);
        const auto size = static_cast<double>(written.items().size());
        if (size > field.max)
            return fail(written, path,
                        fmt::format("has {} items; the limit is {}", size, field.max));
        if (size < field.min)
            return fail(written, path,
                        fmt::format("has {} items and needs at least {}", size, field.min));
        Value::List items;
        items.reserve(written.items().size());
        for (const Value& item : written.items()) {
            const std::string number = std::to_string(items.size());
            const KeyPath inner{&path, number};
            Value checked = check(item, field.fields.front(), inner);
            if (field.slots && !checked.is_null() && std::ranges::contains(items, checked))
                fail(item, inner, fmt::format("{} is equipped twice", shown(item)));
            items.push_back(std::move(checked));
        }
        return items;
    }

    Value record(const Value& written, const Field& field, const KeyPath& path,
                 std::string_view tag) {
        if (field.shorthand && !written.is_table())
            return record(Value{}.set(field.fields.front().key, written).from(written.origin()),
                          field, path, tag);
        if (!written.is_table()) return expected("a table of keys", written, path);
        Value::Table checked;
        if (!tag.empty()) checked.emplace_back(std::string{tag}, written[tag]);
        for (const Member& member : written.members())
            if ((tag.empty() || member.key != tag) && !field.find(member.key) &&
                problems_.size() < most_problems)
                fail(member.value, path,
                     fmt::format("unknown key {}; {}", in_quotes(member.key),
                                 suggestion(member.key, keys_of(field.fields))));
        for (const Field& inner : field.fields) {
            const Value& given = written[inner.key];
            const bool blank =
                inner.type == FieldType::text && given.is_text() && trimmed(given.text()).empty();
            if ((given.is_null() || blank) && inner.optional) continue;
            if (!given.is_null()) {
                checked.emplace_back(inner.key, check(given, inner, {&path, inner.key}));
                continue;
            }
            Value fallback = inner.type == FieldType::record ? Value::Table{} : inner.fallback;
            if (fallback.is_null())
                missing(written, path, inner.key);
            else
                checked.emplace_back(
                    inner.key, check(fallback.from(written.origin()), inner, {&path, inner.key}));
        }
        return checked;
    }

    Value map(const Value& written, const Field& field, const KeyPath& path) {
        if (!written.is_table()) return expected("a table of keys", written, path);
        Value checked = Value::Table{};
        const Field key_field = field::reference("", "entry", field.collection);
        for (const Member& member : written.members())
            if (const Value key =
                    check(Value{member.key}.from(member.value.origin()), key_field, path);
                !key.is_null())
                checked.set(key.text(),
                            check(member.value, field.fields.front(), {&path, member.key}));
        return checked;
    }

    Value variant(const Value& written, const Field& field, const KeyPath& path) {
        if (field.shorthand && written.is_text())
            return variant(Value{}.set(field.tag, written).from(written.origin()), field, path);
        if (!written.is_table()) return expected("a table of keys", written, path);
        const Value& tag = written[field.tag];
        if (tag.is_null()) return missing(written, path, field.tag);
        const Field* named = field_named(field.fields, tag.text());
        const Value kind =
            named ? named->key
                  : choice(tag, keys_of(field.fields), field.label, {&path, field.tag});
        if (kind.is_null()) return {};
        Value checked = record(written, *field.find(kind.text()), path, field.tag);
        return std::move(checked.set(field.tag, Value{kind}.from(tag.origin())));
    }

    const Value& content_;
    Problems& problems_;
};

} // namespace

Value check(const Value& written, const Field& field, const std::string& path, const Value& content,
            Problems& problems) {
    return Checker{content, problems}.check(written, field, {.key = path});
}

Checked<double> checked_number(const Value& written, const Field& field) {
    Problems problems;
    const double number = check(written, field, "", {}, problems).number();
    if (!problems.empty()) return std::unexpected{std::move(problems)};
    return number;
}

void for_each_reference(const Value& checked, const Field& field,
                        const std::function<void(const Field&, const Value& key)>& visit) {
    if (checked.is_null()) return;
    switch (field.type) {
    case FieldType::reference: return visit(field, checked);
    case FieldType::list:
        for (const Value& item : checked.items())
            for_each_reference(item, field.fields.front(), visit);
        return;
    case FieldType::record:
        for (const Field& inner : field.fields)
            for_each_reference(checked[inner.key], inner, visit);
        return;
    case FieldType::map:
        for (const Member& member : checked.members()) visit(field, member.key);
        return;
    case FieldType::variant:
        return for_each_reference(checked, *field.find(checked[field.tag].text()), visit);
    default: return;
    }
}

std::vector<std::string> keys_among(const Field& reference, const Value& fighter) {
    std::vector<std::string> keys;
    for (const std::string& list : reference.among) {
        for (const Value& key : fighter[list].items()) keys.push_back(key.text());
        for (const Member& member : fighter[list].members()) keys.push_back(member.key);
    }
    return keys;
}

std::vector<std::string> keys_of(const std::vector<Field>& fields) {
    std::vector<std::string> keys;
    keys.reserve(fields.size());
    for (const Field& field : fields) keys.push_back(field.key);
    return keys;
}

std::vector<std::string> keys_of(const Value& table) {
    std::vector<std::string> keys;
    keys.reserve(table.members().size());
    for (const Member& member : table.members()) keys.push_back(member.key);
    return keys;
}

} // namespace rollscope
