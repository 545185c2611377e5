#include "engine/formats/toml_edit.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/text_edits.hpp"
#include "engine/formats/toml_list.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace rollscope {
namespace {

// The keys that lead to a value, as the file spells them.
struct TomlPath {
    std::vector<std::string> keys;
    std::size_t in_header = 0; // how many of them the nearest header has
    std::size_t depth = 0;     // items of lists count too

    TomlPath into(const TomlSpan& span, bool is_item) const {
        TomlPath inner{keys, in_header, depth + 1};
        if (!is_item) inner.keys.push_back(span.key);
        if (span.form == TomlForm::header) inner.in_header = inner.keys.size();
        return inner;
    }
};

bool same_place(const Value& one, const Value& another) {
    return one.origin().line == another.origin().line &&
           one.origin().column == another.origin().column;
}

// Two items of a list can be equal and still have different comments.
bool unchanged(const Value& read, const Value& wanted) {
    const auto same_item = [](const Value& old, const Value& item) {
        return same_place(old, item) && unchanged(old, item);
    };
    return read == wanted && std::ranges::equal(read.items(), wanted.items(), same_item) &&
           std::ranges::equal(read.members(), wanted.members(), unchanged, &Member::value,
                              &Member::value);
}

// Whether a value of this form can become `wanted` where it stands.
bool can_hold(const TomlSpan& span, const Value& read, const Value& wanted) {
    if (span.form == TomlForm::literal) return !wanted.is_null();
    if (read.is_list())
        return !wanted.items().empty() && std::ranges::all_of(wanted.items(), &Value::is_table);
    if (span.form == TomlForm::header) return wanted.is_table();
    return !std::ranges::all_of(wanted.members(), &Value::is_null, &Member::value);
}

// The end of the last of a table's own `key = value`, or of its header.
std::size_t end_of_keys(const TomlSpan& table) {
    std::size_t end = table.to;
    for (const TomlSpan& inner : table.inner) {
        if (inner.form == TomlForm::literal) end = std::max(end, inner.to);
        if (inner.form == TomlForm::dotted) end = std::max(end, end_of_keys(inner));
    }
    return end;
}

class TomlEditor {
public:
    explicit TomlEditor(const TomlDocument& document)
        : document_(document), text_(document.text), edits_(text_) {
        note_spans(document.layout, 0);
    }

    std::string run(const Value& read, const Value& wanted) && {
        edit(document_.layout, read, wanted, {});
        return edits_.cut({0, text_.size()});
    }

private:
    void note_spans(const TomlSpan& span, std::size_t depth) {
        spans_[{span.origin.line, span.origin.column, depth}] = &span;
        for (const TomlSpan& inner : span.inner) note_spans(inner, depth + 1);
    }

    const TomlSpan& span_of(const Value& inner, const TomlPath& outer) const {
        return *spans_.at({inner.origin().line, inner.origin().column, outer.depth + 1});
    }

    void edit(const TomlSpan& span, const Value& read, const Value& wanted, const TomlPath& path) {
        if (unchanged(read, wanted)) return;
        if (span.form != TomlForm::literal)
            return read.is_list() ? edit_sections(read, wanted, path)
                                  : edit_table(span, read, wanted, path);
        const bool as_read = span.inner.size() == read.items().size() + read.members().size() &&
                             !std::ranges::contains(span.inner, TomlForm::dotted, &TomlSpan::form);
        if (as_read && read.is_list() && wanted.is_list())
            return edit_brackets(span, read, wanted, path);
        if (as_read && !read.members().empty() && wanted.is_table())
            return edit_braces(span, read, wanted, path);
        edits_.replace({span.from, span.to}, toml_literal(wanted));
    }

    // Edits the members that stay where they are, and returns the others of `wanted`.
    Value edit_members(const Value& read, const Value& wanted, const TomlPath& path,
                       const auto& remove) {
        Value added = wanted;
        std::erase_if(added.as_table(), [](const Member& one) { return one.value.is_null(); });
        for (const auto& [key, old] : read.members()) {
            const TomlSpan& span = span_of(old, path);
            if (can_hold(span, old, wanted[key])) {
                edit(span, old, wanted[key], path.into(span, false));
                added.erase(key);
            } else {
                remove(span);
            }
        }
        return added;
    }

    ItemSources edit_items(const Value& read, const Value& wanted, const TomlPath& path) {
        ItemSources sources(wanted.items().size());
        for (std::size_t now = 0; now < sources.size(); ++now) {
            const Value& item = wanted.items()[now];
            for (std::size_t was = 0; was < read.items().size(); ++was) {
                const Value& old = read.items()[was];
                if (!same_place(old, item)) continue;
                const TomlSpan& span = span_of(old, path);
                edit(span, old, item, path.into(span, true));
                sources[now] = was;
            }
        }
        return sources;
    }

    static bool all_in_place(const ItemSources& sources, const Value& read) {
        std::size_t position = 0;
        return sources.size() == read.items().size() &&
               std::ranges::all_of(sources, [&](auto source) { return source == position++; });
    }

    void edit_table(const TomlSpan& span, const Value& read, const Value& wanted,
                    const TomlPath& path) {
        const Value added =
            edit_members(read, wanted, path, [&](const TomlSpan& gone) { remove_lines(gone); });
        if (added.members().empty()) return;
        if (span.form == TomlForm::implied)
            return edits_.append(lines_of(span).back().to, '\n' + toml_section(path.keys, added));
        const std::size_t end = end_of_keys(span);
        if (path.keys.empty()) {
            const std::string lines = to_toml(added);
            return edits_.append(line_end(end), lines.starts_with('[') ? '\n' + lines : lines);
        }
        for (const auto& [key, value] : added.members()) {
            std::vector<std::string> dotted{
                path.keys.begin() + static_cast<std::ptrdiff_t>(path.in_header), path.keys.end()};
            dotted.push_back(key);
            edits_.append(line_end(end),
                          fmt::format("{} = {}\n", toml_key(dotted), toml_literal(value)));
        }
    }

    void edit_braces(const TomlSpan& span, const Value& read, const Value& wanted,
                     const TomlPath& path) {
        std::vector<const TomlSpan*> gone;
        const Value added =
            edit_members(read, wanted, path, [&](const TomlSpan& one) { gone.push_back(&one); });
        if (gone.empty() && added.members().empty()) return;
        std::vector<std::string> parts;
        for (const TomlSpan& inner : span.inner)
            if (!std::ranges::contains(gone, &inner))
                parts.push_back(edits_.cut({inner.key_from, inner.to}));
        for (const auto& [key, value] : added.members())
            parts.push_back(toml_key({&key, 1}) + " = " + toml_literal(value));
        const std::string_view pad = text_[span.from + 1] == ' ' && !parts.empty() ? " " : "";
        edits_.replace({span.from, span.to},
                       fmt::format("{{{0}{1}{0}}}", pad, fmt::join(parts, ", ")));
    }

    void edit_brackets(const TomlSpan& span, const Value& read, const Value& wanted,
                       const TomlPath& path) {
        const ItemSources sources = edit_items(read, wanted, path);
        if (all_in_place(sources, read)) return;
        std::vector<std::string> items;
        items.reserve(sources.size());
        for (std::size_t i = 0; i < sources.size(); ++i)
            items.push_back(
                sources[i] ? edits_.cut({span.inner[*sources[i]].from, span.inner[*sources[i]].to})
                           : toml_literal(wanted.items()[i]));
        edits_.replace({span.from, span.to}, list_in_brackets(text_, span, items, sources));
    }

    // The [[tables]] that stay take each other's places, so what lies between them does not move.
    void edit_sections(const Value& read, const Value& wanted, const TomlPath& path) {
        const ItemSources sources = edit_items(read, wanted, path);
        if (all_in_place(sources, read)) return;
        std::vector<std::string> old(read.items().size());
        std::vector<TextRange> places;
        for (std::size_t was = 0; was < old.size(); ++was) {
            const TomlSpan& span = span_of(read.items()[was], path);
            if (!std::ranges::contains(sources, std::optional{was})) {
                remove_lines(span);
                continue;
            }
            std::vector<TextRange> lines = lines_of(span);
            lines.back().to = after_comments(lines.back().to);
            places.push_back(lines.front());
            for (const TextRange range : lines) old[was] += edits_.cut(range);
        }
        std::vector<std::string> texts(1);
        std::size_t placed = 0;
        for (std::size_t i = 0; i < sources.size(); ++i) {
            if (sources[i] && placed++ > 0) texts.emplace_back();
            if (!texts.back().empty()) texts.back() += '\n';
            texts.back() += sources[i] ? old[*sources[i]]
                                       : toml_section(path.keys, Value::List{wanted.items()[i]});
        }
        if (places.empty())
            edits_.append(lines_of(span_of(read.items().back(), path)).back().to, '\n' + texts[0]);
        for (std::size_t i = 0; i < places.size(); ++i) edits_.replace(places[i], texts[i]);
    }

    void remove_lines(const TomlSpan& span) {
        const bool has_headers = span.form == TomlForm::header || span.form == TomlForm::implied;
        for (const TextRange range : lines_of(span)) {
            edits_.replace(range, "");
            // An edit of their own, since they may lie outside a fighter that is then moved.
            TextRange empty_above{range.from, range.from};
            while (empty_above.from > 1 && text_[empty_above.from - 2] == '\n') --empty_above.from;
            if (has_headers && empty_above.from < range.from) edits_.replace(empty_above, "");
        }
    }

    // The runs of whole lines that hold a value and all that is in it.
    std::vector<TextRange> lines_of(const TomlSpan& span) const {
        std::vector<TextRange> each;
        add_lines(span, each);
        std::ranges::sort(each);
        std::vector<TextRange> runs;
        for (const TextRange range : each) {
            std::size_t at = runs.empty() ? 0 : runs.back().to;
            while (at < range.from && (is_comment(at) || is_empty(at))) at = line_end(at);
            if (runs.empty() || at < range.from) runs.push_back(range);
            runs.back().to = std::max(runs.back().to, range.to);
        }
        return runs;
    }

    void add_lines(const TomlSpan& span, std::vector<TextRange>& lines) const {
        TextRange own{line_start(span.from), line_end(span.to)};
        if (span.form == TomlForm::literal) return lines.push_back(own);
        for (const TomlSpan& inner : span.inner) add_lines(inner, lines);
        if (span.form != TomlForm::header) return;
        while (own.from > 0 && is_comment(line_start(own.from - 1)))
            own.from = line_start(own.from - 1);
        lines.push_back(own);
    }

    // Past the comments that begin at this line, unless they lead into what follows.
    std::size_t after_comments(std::size_t line) const {
        std::size_t at = line;
        while (at < text_.size() && is_comment(at)) at = line_end(at);
        return at == text_.size() || is_empty(at) ? at : line;
    }

    std::size_t line_start(std::size_t at) const { return text_.substr(0, at).rfind('\n') + 1; }
    std::size_t line_end(std::size_t at) const { return text_.find('\n', at) + 1; }
    std::size_t first_mark(std::size_t line) const { return text_.find_first_not_of(" \t", line); }
    bool is_empty(std::size_t line) const { return text_[first_mark(line)] == '\n'; }

    // A row of a map can begin with # too.
    bool is_comment(std::size_t line) const {
        return std::ranges::binary_search(document_.comments, first_mark(line));
    }

    const TomlDocument& document_;
    std::string_view text_;
    TextEdits edits_;
    std::map<std::array<std::size_t, 3>, const TomlSpan*> spans_; // by line, column and depth
};

} // namespace

std::optional<std::string> edited_toml(const TomlDocument& document, const Value& read,
                                       const Value& wanted) {
    std::string text = TomlEditor{document}.run(read, wanted);
    if (text == document.text) return std::nullopt;
    if (!document.had_crlf) return text;
    return fmt::to_string(fmt::join(split(text, '\n'), "\r\n"));
}

} // namespace rollscope
