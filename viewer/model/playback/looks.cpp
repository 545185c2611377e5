#include "viewer/model/playback/looks.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/assets.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"

namespace rollscope::viewer {

Checked<Looks> Looks::load() {
    const auto folder = data_dir() / "assets" / "looks";
    Value all = Value::Table{};
    for (const auto& file : files_in(folder, ".toml")) {
        auto read = read_asset(file);
        if (!read) return std::unexpected{read.error()};
        // Moved, since `overlay` would copy every point.
        for (auto& [table, entries] : read->as_table()) {
            Value& merged = all.slot(table);
            for (auto& [key, entry] : entries.as_table()) merged.slot(key) = std::move(entry);
        }
    }
    Looks looks;
    for (const auto& [key, colour] : all["elements"].members())
        if (const auto rgb = rgb_of(colour.text())) looks.elements_[key] = *rgb;
    looks.written_ = std::make_shared<const Value>(std::move(all));
    if (looks.find(looks.looks_, "looks", "plain")) return looks;
    Problems problems = looks.problems();
    if (!looks.has("plain"))
        problems.emplace_back(Origin::named(folder.string()), "the looks are missing");
    return std::unexpected{std::move(problems)};
}

const Look* Looks::find(Made& made, std::string_view table, const std::string& key) const {
    if (!written_) return nullptr;
    const auto [found, is_new] = made.try_emplace(key);
    std::optional<Look>& look = found->second;
    if (is_new)
        if (const Value& written = (*written_)[table][key]; !written.is_null())
            if (auto fresh = make_look(written, *written_)) look = std::move(*fresh);
    return look ? &*look : nullptr;
}

const Look& Looks::operator[](const std::string& key) const {
    static const Look none;
    const Look* look = find(looks_, "looks", key);
    if (!look) look = find(looks_, "looks", folded(key));
    if (!look) look = find(looks_, "looks", "plain");
    return look ? *look : none;
}

bool Looks::has(const std::string& key) const {
    return written_ && !(*written_)["looks"][key].is_null();
}

const Look* Looks::ground(const std::string& status) const {
    return find(grounds_, "grounds", status);
}

std::optional<std::uint32_t> Looks::element_rgb(const std::string& element) const {
    const auto found = elements_.find(element);
    return found == elements_.end() ? std::nullopt : std::optional{found->second};
}

Problems Looks::problems() const {
    Problems problems;
    if (!written_) return problems;
    for (const std::string_view table : {"looks", "grounds"})
        for (const auto& [key, written] : (*written_)[table].members())
            if (const auto look = make_look(written, *written_); !look)
                problems.insert(problems.end(), look.error().begin(), look.error().end());
    return problems;
}

} // namespace rollscope::viewer
