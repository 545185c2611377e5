#include "engine/formats/toml.hpp"

#include "engine/base/text.hpp"
#include "engine/base/types.hpp"
#include "engine/platform/files.hpp"

#include <fmt/format.h>

// Once it has inlined the parser, GCC warns of an optional in it that is never read unset.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <toml11/parser.hpp>
#include <toml11/types.hpp>
#pragma GCC diagnostic pop

#include <algorithm>
#include <utility>

namespace rollscope {
namespace {

struct TomlReading : toml::type_config {
    using comment_type = toml::discard_comments;

    // The library's own goes by the global locale, which a program that embeds ours may set.
    static toml::result<double, toml::error_info>
    parse_float(const std::string& digits, const toml::source_location& where, bool /*hex*/) {
        std::string plain = lower_case(digits);
        std::erase(plain, '+');
        if (const auto number = double_from(plain)) return toml::ok(*number);
        return toml::err(toml::error_info{"the number is out of range", where, ""});
    }
};

} // namespace
} // namespace rollscope

// toml11 4.4 reads on after an error, and on some files never ends. This stops it at the first.
template <>
void toml::detail::context<rollscope::TomlReading>::report_error(error_info err) {
    throw syntax_error{"", {std::move(err)}};
}

namespace rollscope {
namespace {

using TomlNode = toml::basic_value<TomlReading>;

std::string too_deep() { return fmt::format("nesting is over the limit of {}", limit::nesting); }

// Skips the string or comment that starts at `at`, and returns the position of its last byte.
std::size_t skip_text(std::string_view text, std::size_t at) {
    if (text[at] == '#') return text.find('\n', at) - 1;
    const char quote = text[at];
    const std::string triple(3, quote);
    const bool multiline = text.substr(at).starts_with(triple);
    for (at += multiline ? 3 : 1; at < text.size(); ++at) {
        if (quote == '"' && text[at] == '\\') {
            ++at;
        } else if (multiline && text.substr(at).starts_with(triple)) {
            return text.find_first_not_of(quote, at) - 1;
        } else if (!multiline && (text[at] == quote || text[at] == '\n')) {
            return at;
        }
    }
    return text.size() - 1;
}

// The library keeps the place of a value, and not that of the key before its equals sign.
std::size_t key_before(std::string_view text, std::size_t value) {
    const std::size_t last = text.find_last_not_of(" \t", text.rfind('=', value) - 1);
    if (text[last] != '"' && text[last] != '\'') return text.find_last_of(" \t\n.,{", last) + 1;
    std::size_t opening = text.rfind(text[last], last - 1);
    while (opening > 0 && text[opening - 1] == '\\') opening = text.rfind(text[last], opening - 1);
    return opening;
}

// What people most often type that TOML does not allow, by the rest of the line from the error.
std::string_view advice_on(std::string_view line, std::string_view rest) {
    const auto at = [&](auto... parts) { return (rest.starts_with(parts) || ...); };
    if (at("“", "”", "«", "»", "‘", "’", "„") || (rest.empty() && line.contains("”")))
        return "TOML takes only straight quotes, not curly quotes";
    if (at("```")) return "this is a Markdown fence, which is no part of a scenario";
    if (at("\u00A0", "\u202F")) return "this is a no-break space, which can stand only in quotes";
    if (at(":") && !line.contains('=')) return "write = after a key, not a colon";
    if (at("%")) return R"(a percentage needs quotes, as in "45%")";
    return "";
}

// The library's sentence, without the name of the function that found the error.
std::string reason_in(const toml::error_info& error, std::string_view rest) {
    std::string reason = error.title();
    if (reason.starts_with("toml::")) reason = trimmed(reason.substr(reason.find(':', 6) + 1));
    reason.erase(reason.find_last_not_of(".) ") + 1);
    const bool sound_alone = error.locations().size() > 1; // as a key that is given twice is
    if (sound_alone || rest.find_first_of("[]{}\"'=") == 0 || rest.empty()) return reason;
    return reason +
           R"(; a name, a key with spaces or accents, and a number such as "2,640,000" need quotes)";
}

class TomlReader {
public:
    TomlReader(std::string_view written, Origin file) : file_(std::move(file)) {
        document_.had_crlf = written.contains("\r\n");
        std::string& text = document_.text;
        for (const char letter : written) {
            if (letter == '\n' && text.ends_with('\r')) text.pop_back();
            text += letter;
        }
        if (!text.ends_with('\n')) text += '\n';
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (at == 0 || text[at - 1] == '\n') line_starts_.push_back(at);
            characters_before_.push_back(characters_before_.back() +
                                         (begins_character(text[at]) ? 1 : 0));
        }
    }

    Checked<TomlDocument> read() && {
        if (!within_limits() || !free_of_controls()) return std::unexpected{std::move(problems_)};
        try {
            const std::vector<unsigned char> bytes{text().begin(), text().end()};
            const auto root = toml::parse<TomlReading>(bytes, "", toml::spec::v(1, 0, 0));
            document_.layout.origin = file_;
            document_.value = convert(root, document_.layout, 0);
        } catch (const toml::syntax_error& failure) {
            const toml::error_info& error = failure.errors().front();
            const std::size_t at = offset_of(error.locations().front().first);
            const std::string_view rest = text().substr(at, text().find('\n', at) - at);
            const std::string_view advice = advice_on(line_around(at), rest);
            not_toml(at, advice.empty() ? reason_in(error, rest) : std::string{advice});
        }
        if (!problems_.empty()) return std::unexpected{std::move(problems_)};
        return std::move(document_);
    }

private:
    std::string_view text() const { return document_.text; }

    std::size_t offset_of(const toml::source_location& where) const {
        const std::size_t line =
            std::clamp<std::size_t>(where.first_line_number(), 1, line_starts_.size());
        return std::min(line_starts_[line - 1] + where.first_column_number() - 1,
                        text().size() - 1);
    }

    Origin origin_at(std::size_t at) const {
        const auto next = std::ranges::upper_bound(line_starts_, at);
        return {file_.source, static_cast<std::uint32_t>(next - line_starts_.begin()),
                1 + characters_before_[at] - characters_before_[*(next - 1)]};
    }

    std::string_view line_around(std::size_t at) const {
        const std::size_t from = line_starts_[origin_at(at).line - 1];
        return text().substr(from, text().find('\n', at) - from);
    }

    bool fail(std::size_t at, std::string what) {
        if (problems_.empty()) problems_.emplace_back(origin_at(at), std::move(what));
        return false;
    }

    // The mark is within the line, since a caret beneath it would need a font of fixed width.
    bool not_toml(std::size_t at, const std::string& why) {
        constexpr std::size_t most_either_side = 40;
        const std::size_t start = line_starts_[origin_at(at).line - 1];
        const std::size_t end = text().find('\n', at);
        std::size_t from = at - std::min(at - start, most_either_side);
        std::size_t to = std::min(end, at + most_either_side);
        while (from < at && !begins_character(text()[from])) ++from;
        while (!begins_character(text()[to])) ++to;
        return fail(at, fmt::format("not valid TOML at the ► in `{}{}►{}{}`: {}",
                                    from > start ? "…" : "", text().substr(from, at - from),
                                    text().substr(at, to - at), to < end ? "…" : "", why));
    }

    // The parser recurses once per bracket and per part of a dotted key. It goes through a list of
    // tables again for each header in it, and through a string again for each escape in it.
    bool within_limits() {
        std::size_t dots = 0;
        std::size_t brackets = 0;
        std::size_t separators = 0;
        std::size_t headers = 0;
        char before = '\n';
        for (std::size_t at = 0; at < text().size(); ++at) {
            const char letter = text()[at];
            const auto is = [&](std::string_view signs) { return signs.contains(letter); };
            if (is("#")) document_.comments.push_back(at);
            if (is("\"'#")) {
                const std::size_t first = std::exchange(at, skip_text(text(), at));
                if (!is("#") && at - first >= limit::toml_quoted_bytes)
                    return fail(first, fmt::format("text in quotes is over the limit of {} KiB",
                                                   limit::toml_quoted_bytes >> 10));
            }
            if (is("=,[]{}\n")) dots = 0;
            if (is("[") && brackets == 0 && before == '\n') ++headers;
            if (is("[{")) ++brackets;
            if (is("]}") && brackets > 0) --brackets;
            if (!is(" \t")) before = letter;
            if (brackets > limit::nesting || (is(".") && ++dots >= limit::nesting))
                return fail(at, too_deep());
            if (headers > limit::toml_headers)
                return fail(at, fmt::format("the file is over the limit of {} table headers",
                                            limit::toml_headers));
            if (is("=,.[\t\n") && ++separators > limit::toml_separators)
                return fail(at, fmt::format("the file is over the limit of {} separators, which "
                                            "are = , . [, tabs and line ends",
                                            limit::toml_separators));
        }
        return true;
    }

    // The library would blame the line after a comment that has one.
    bool free_of_controls() {
        const auto is_control = [](unsigned char byte) {
            return (byte < ' ' && byte != '\t' && byte != '\n') || byte == 0x7F;
        };
        const auto at =
            static_cast<std::size_t>(std::ranges::find_if(text(), is_control) - text().begin());
        return at == text().size() ||
               not_toml(at, text()[at] == '\r' ? "a carriage return alone does not end a line"
                                               : "a control character can stand only as an escape");
    }

    static TomlForm form_of(const TomlNode& node) {
        if (node.is_array() && node.as_array_fmt().fmt == toml::array_format::array_of_tables)
            return TomlForm::implied;
        if (!node.is_table()) return TomlForm::literal;
        switch (node.as_table_fmt().fmt) {
        case toml::table_format::multiline: return TomlForm::header;
        case toml::table_format::dotted: return TomlForm::dotted;
        case toml::table_format::implicit: return TomlForm::implied;
        default: return TomlForm::literal;
        }
    }

    TomlSpan span_of(const TomlNode& node, const std::string* key) const {
        const toml::source_location where = node.location();
        TomlSpan span{.form = form_of(node), .key = key ? *key : "", .from = offset_of(where)};
        span.to = span.from + where.length();
        span.key_from =
            key && span.form == TomlForm::literal ? key_before(text(), span.from) : span.from;
        span.origin = origin_at(span.key_from);
        return span;
    }

    Value convert(const TomlNode& node, TomlSpan& span, std::size_t depth) {
        Value value;
        if (depth > limit::nesting) {
            fail(span.from, too_deep());
        } else if (node.is_table()) {
            value = members_of(node, span, depth);
        } else if (node.is_array()) {
            Value::List& items = value.as_list();
            for (const TomlNode& item : node.as_array())
                items.push_back(
                    convert(item, span.inner.emplace_back(span_of(item, nullptr)), depth + 1));
        } else if (node.is_string()) {
            value = node.as_string();
        } else if (node.is_integer()) {
            value = node.as_integer();
        } else if (node.is_floating()) {
            value = node.as_floating();
        } else if (node.is_boolean()) {
            value = node.as_boolean();
        } else {
            fail(span.from, "no field takes a date or a time; put it in quotes");
        }
        return std::move(value.from(span.origin));
    }

    Value::Table members_of(const TomlNode& table, TomlSpan& span, std::size_t depth) {
        Value::Table members;
        // Keys are looked up one by one, so a huge table would take minutes to refuse.
        if (table.size() > limit::entries) {
            fail(span.from, fmt::format("a table is over the limit of {} entries", limit::entries));
            return members;
        }
        for (const auto& [key, node] : table.as_table()) span.inner.push_back(span_of(node, &key));
        std::ranges::sort(span.inner, {}, &TomlSpan::from);
        for (TomlSpan& inner : span.inner)
            members.emplace_back(inner.key, convert(table.at(inner.key), inner, depth + 1));
        return members;
    }

    Origin file_;
    TomlDocument document_{.layout = {.form = TomlForm::header}};
    std::vector<std::size_t> line_starts_;
    std::vector<std::uint32_t> characters_before_{0}; // each byte
    Problems problems_;
};

} // namespace

Checked<TomlDocument> parse_toml_document(std::string_view text, std::string source) {
    return TomlReader{text, Origin::named(std::move(source))}.read();
}

Checked<Value> parse_toml(std::string_view text, std::string source) {
    return parse_toml_document(text, std::move(source)).transform([](TomlDocument&& document) {
        return std::move(document.value);
    });
}

Checked<Value> read_toml(const std::filesystem::path& path) {
    return read_text(path, limit::scenario_bytes, "a scenario")
        .and_then([&](const std::string& text) { return parse_toml(text, path.string()); });
}

} // namespace rollscope
