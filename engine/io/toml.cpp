#include "engine/io/toml.hpp"

#include "engine/core/text.hpp"
#include "engine/core/types.hpp"
#include "engine/io/encoding.hpp"
#include "engine/io/files.hpp"

#include <fmt/format.h>

// The parser's own assertions fire on some malformed input that it goes on to report properly,
// and under NDEBUG it turns them into assumptions.
#define TOML_ASSERT(condition) static_assert(true)
#define TOML_ENABLE_FORMATTERS 0
#undef NDEBUG
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

namespace rollscope {
namespace {

std::string too_deep() { return fmt::format("nesting is over the limit of {}", limit::nesting); }

// Skips the string or comment that starts at `at`, and returns the position of its last byte.
std::size_t skip_text(std::string_view text, std::size_t at) {
    if (text[at] == '#') return std::min(text.find('\n', at), text.size()) - 1;
    const char quote = text[at];
    const std::string triple(3, quote);
    const bool multiline = text.substr(at).starts_with(triple);
    for (at += multiline ? 3 : 1; at < text.size(); ++at) {
        if (quote == '"' && text[at] == '\\') {
            ++at;
        } else if (multiline && text.substr(at).starts_with(triple)) {
            return std::min(text.find_first_not_of(quote, at), text.size()) - 1;
        } else if (!multiline && (text[at] == quote || text[at] == '\n')) {
            return at;
        }
    }
    return text.size() - 1;
}

// The parser recurses once per part of a dotted key, so a long one is refused before it runs.
std::optional<std::uint32_t> line_of_overlong_key(std::string_view text) {
    std::size_t dots = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"' || letter == '\'' || letter == '#')
            at = skip_text(text, at);
        else if (std::string_view{"=,[]{}\n"}.contains(letter))
            dots = 0;
        else if (letter == '.' && ++dots >= limit::nesting)
            return 1 + std::ranges::count(text.substr(0, at), '\n');
    }
    return std::nullopt;
}

// 470.000 is a thousand times more in some countries. As text, it is read for its field.
std::optional<std::string> as_thousands(const toml::value<double>& number) {
    if (!(number.get() >= 1 && number.get() < 1'000) || number.get() != std::trunc(number.get()))
        return std::nullopt;
    std::string text = fmt::format("{:.3f}", number.get());
    if (number.source().end.column - number.source().begin.column != text.size())
        return std::nullopt;
    return text;
}

// What people most often type that TOML does not allow.
std::string_view advice_on(std::string_view line) {
    const auto has = [&](auto... parts) { return (line.contains(parts) || ...); };
    const std::size_t equals = line.find('=');
    if (has("“", "”", "«", "»", "‘"))
        return "; the line has curly quotes, and TOML takes only straight ones";
    if (line.starts_with("```"))
        return "; this is a Markdown fence, which is no part of a scenario";
    if (has("\u00A0", "\u202F"))
        return "; the line has a no-break space, which can stand only inside quotes";
    if (equals == std::string_view::npos)
        return has(":") ? "; write = after a key, not a colon" : "";
    return R"(; a key with spaces or accents, a name, and a number such as "45%" or "2,640,000" each need quotes)";
}

// A line that could be taken out and leave the rest as it is.
bool stands_alone(std::string_view line) {
    const auto count = [&](char letter) { return std::ranges::count(line, letter); };
    return line.contains('=') && count('[') == count(']') && count('{') == count('}') &&
           !line.contains(R"(""")") && !line.contains("'''");
}

class Converter {
public:
    explicit Converter(Origin file) : file_(std::move(file)) {}

    Checked<Value> convert(const toml::table& root) {
        Value value = convert(root, 0);
        if (!problems_.empty()) return std::unexpected{std::move(problems_)};
        return std::move(value.from(file_));
    }

    Origin at(const toml::source_region& region) const {
        return {file_.source, region.begin.line, region.begin.column};
    }

private:
    Value convert(const toml::node& node, std::size_t depth) {
        if (depth > limit::nesting) {
            if (problems_.empty()) problems_.emplace_back(at(node.source()), too_deep());
            return {};
        }
        Value value;
        // Keys are looked up one by one, so a huge table would take minutes to refuse.
        if (node.is_table() && node.as_table()->size() > limit::entries) {
            problems_.emplace_back(
                at(node.source()),
                fmt::format("a table is over the limit of {} entries", limit::entries));
        } else if (const auto* table = node.as_table()) {
            Value::Table& members = value.as_table();
            for (const auto& [key, child] : *table)
                members.emplace_back(std::string{key.str()}, convert(child, depth + 1))
                    .value.from(at(key.source()));
            std::ranges::stable_sort(members, {}, [](const Member& member) {
                return std::pair{member.value.origin().line, member.value.origin().column};
            });
        } else if (const auto* array = node.as_array()) {
            Value::List& items = value.as_list();
            for (const toml::node& child : *array) items.push_back(convert(child, depth + 1));
        } else if (const auto* text = node.as_string()) {
            value = text->get();
        } else if (const auto* integer = node.as_integer()) {
            value = integer->get();
        } else if (const auto* number = node.as_floating_point()) {
            value = number->get();
            if (const auto digits = as_thousands(*number)) value = *digits;
        } else if (const auto* flag = node.as_boolean()) {
            value = flag->get();
        } else {
            problems_.emplace_back(at(node.source()),
                                   "no field takes a date or a time; put it in quotes");
        }
        return std::move(value.from(at(node.source())));
    }

    Origin file_;
    Problems problems_;
};

} // namespace

Checked<Value> parse_toml(std::string_view text, std::string source) {
    const Origin file = Origin::named(std::move(source));
    if (const auto line = line_of_overlong_key(text))
        return refuse({file.source, *line}, too_deep());
    Converter converter{file};
    try {
        return converter.convert(toml::parse(text));
    } catch (const toml::parse_error& error) {
        const std::string_view why = error.description();
        return refuse(converter.at(error.source()), why.contains("maximum nested")
                                                        ? too_deep()
                                                        : fmt::format("not valid TOML: {}", why));
    }
}

std::optional<Value> parse_toml_around_errors(std::string text, const std::string& source,
                                              Problems& problems) {
    constexpr int most_left_out = 20;
    for (int left_out = 0; left_out < most_left_out; ++left_out) {
        auto parsed = parse_toml(text, source);
        if (parsed) return std::move(*parsed);
        Problem& first = problems.emplace_back(parsed.error().front());
        const auto lines = split(text, '\n');
        if (first.where.line == 0 || first.where.line > lines.size()) break;
        const std::string_view line = lines[first.where.line - 1];
        if (first.what.starts_with("not valid TOML") && !first.what.contains("redefine"))
            first.what += advice_on(line);
        if (!stands_alone(line)) break;
        text.erase(static_cast<std::size_t>(line.data() - text.data()), line.size());
    }
    return std::nullopt;
}

Checked<Value> read_toml(const std::filesystem::path& path) {
    return read_file(path, limit::scenario_bytes, "a scenario")
        .and_then(
            [&](const std::string& bytes) { return decoded(bytes, Origin::named(path.string())); })
        .and_then([&](const std::string& text) { return parse_toml(text, path.string()); });
}

} // namespace rollscope
