#include "engine/scenario/sheet/labels.hpp"

#include "engine/base/stopping.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/assets.hpp"
#include "engine/platform/paths.hpp"
#include "engine/scenario/catalogue.hpp"
#include "engine/scenario/fighters.hpp"
#include "engine/schema/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

namespace rollscope {
namespace {

// Case, accents and punctuation do not count, nor where a per cent sign stands.
std::string label_form(std::string_view written) {
    std::string form = squashed(written);
    std::erase_if(form, [](char sign) { return std::string_view{"()[]:*`#\""}.contains(sign); });
    if (std::erase(form, '%') > 0) form += '%';
    return form;
}

bool is_for_sheets(const Field& field) {
    return is_companion(field) || field.type == FieldType::map ||
           !is_one_of(field.item().type, FieldType::cell, FieldType::terrain, FieldType::variant);
}

Checked<Value> sheet_words(const Game& game) {
    const auto folder = data_dir() / "assets" / "sheets";
    auto words = read_asset(folder / "common.toml");
    const auto own_file = folder / (std::string{game.key} + ".toml");
    if (std::error_code error; !words || !std::filesystem::exists(own_file, error)) return words;
    return read_asset(own_file).transform([&](const Value& own) {
        words->overlay(own);
        return std::move(*words);
    });
}

} // namespace

bool SheetLabel::takes_number() const {
    return !refusal.empty() ||
           std::ranges::any_of(targets, [](auto* target) { return target->field->is_numeric(); });
}

bool SheetLabel::takes_text() const {
    return implied.empty() &&
           std::ranges::any_of(targets, [](auto* target) { return !target->field->is_numeric(); });
}

Checked<const SheetLabels*> SheetLabels::of(const Game& game, Side side) {
    static std::mutex mutex;
    static std::map<std::pair<const Game*, Side>, SheetLabels> known;
    Checked<const SheetLabels*> labels;
    // In one go: whatever it gave way to might need it too.
    run_until_stopped({}, [&] {
        const std::scoped_lock lock{mutex};
        if (const auto found = known.find({&game, side}); found != known.end()) {
            labels = &found->second;
            return;
        }
        labels = shipped_content(game).and_then([&](const Content& content) {
            return sheet_words(game).transform([&](const Value& words) -> const SheetLabels* {
                return &known.try_emplace({&game, side}, game, side, *content, words).first->second;
            });
        });
    });
    return labels;
}

SheetLabels::SheetLabels(const Game& game, Side side, const Value& content, Value words)
    : words_(std::move(words)) {
    static const Field name = *fighter_field(game).find("name");
    add_names(add_target(name.key, name.label, name));
    const auto is_in_a_record = [&](const Field& field) {
        return std::ranges::any_of(game.schema.fighter, [&](const Field& record) {
            return std::ranges::contains(words_["records"].items(), Value{record.key}) &&
                   record.find(field.key);
        });
    };
    // A sheet's HP is the stat, and never the HP that a fight starts with.
    for (const Field& field : game.schema.fighter)
        if (field.side != other(side) && is_for_sheets(field) && !is_in_a_record(field))
            add_field(field, content);
    add_listed_words();
    for (const SheetTarget& target : targets_) {
        if (!target.field->group.empty()) labels_.try_emplace(label_form(target.field->group));
        if (!target.field->sets_preset) continue;
        for (const auto& [key, entry] : content[target.field->collection].members())
            for (const char* language : {"name", "french"})
                labels_.try_emplace(label_form(entry[language].text()),
                                    SheetLabel{.targets = {&target}, .implied = key});
    }
    for (const Value& heading : words_["headings"].items())
        labels_.try_emplace(label_form(heading.text()));
    labels_.erase("");
}

void SheetLabels::add_field(const Field& field, const Value& content) {
    if (field.type == FieldType::record && !is_companion(field)) {
        const bool on_sheet = std::ranges::contains(words_["records"].items(), Value{field.key});
        for (const Field& member : field.fields) {
            SheetTarget& target = add_target(field.key + "." + member.key, member.label, member);
            target.usual = on_sheet;
            if (on_sheet) add_names(target);
        }
        return;
    }
    SheetTarget& target = add_target(field.key, field.label, field);
    target.usual = field.sets_preset || field.slots || is_companion(field) ||
                   target.rule["usual"].flag() ||
                   (field.loadout != LoadoutRole::no && field.type != FieldType::choice);
    add_names(target);
    if (!target.rule["by_entry"].flag()) return;
    for (const auto& [key, entry] : content[field.collection].members()) {
        const SheetTarget& own = add_target(
            field.key + "." + key, fmt::format("{}: {}", field.label, entry["name"].text()),
            field.fields.front());
        for (const char* language : {"name", "french"}) add_label(entry[language].text(), own);
    }
}

SheetTarget& SheetLabels::add_target(std::string key, std::string label, const Field& field) {
    SheetTarget& target = targets_.emplace_back(std::move(key), std::move(label), &field);
    target.rule = words_["rules"][target.key];
    add_label(target.key, target).bonus = true;
    return target;
}

void SheetLabels::add_names(const SheetTarget& target) {
    const Field& field = *target.field;
    add_label(field.label, target);
    if (field.replaces == field.key) return; // the plain word is the bonus's, whose rule leads here
    add_label(field.key, target);
    for (const auto words : {french_for(field.key), english_for(field.key)})
        for (const Value& word : words) add_label(word.text(), target);
}

SheetLabel& SheetLabels::add_label(std::string_view word, const SheetTarget& target) {
    SheetLabel& label = labels_[label_form(word)];
    if (!std::ranges::contains(label.targets, &target)) label.targets.push_back(&target);
    return label;
}

void SheetLabels::add_listed_words() {
    for (const std::string_view table : {"common", "words", "one_item"})
        for (const auto& [key, words] : words_[table].members())
            if (const SheetTarget* meant = target(key))
                for (const Value& word : words.items())
                    add_label(word.text(), *meant).one_item |= table == "one_item";
    for (const Value& group : words_["refused"].items())
        for (const Value& word : group["words"].items())
            labels_[label_form(word.text())] = {.refusal = group["why"].text()};

    for (const auto& [form, label] : std::map{labels_}) {
        if (label.targets.size() != 1) continue;
        const SheetTarget& plain = *label.targets.front();
        const SheetTarget* total = target(plain.rule["total"].text());
        if (!total && plain.rule["includes"].is_null()) continue;
        for (const std::string& said : {form + "bonus", "bonus" + form, "bonusde" + form})
            add_label(said, plain).bonus = true;
        if (total)
            for (const std::string& said : {form + "total", "total" + form})
                add_label(said, *total);
    }
}

const SheetLabel* SheetLabels::find(std::string_view written, bool in_percent) const {
    const auto exactly = [&](const std::string& form) {
        const auto found = labels_.find(form);
        return found == labels_.end() ? nullptr : &found->second;
    };
    std::string form = label_form(written);
    const bool has_sign = form.ends_with('%');
    if (has_sign) form.pop_back();
    if (const SheetLabel* label = has_sign || in_percent ? exactly(form + '%') : nullptr)
        return label;
    if (const SheetLabel* label = exactly(form))
        return !has_sign || std::ranges::all_of(label->targets, &SheetTarget::takes_percent)
                   ? label
                   : nullptr;
    // "Technique 2"
    const SheetLabel* numbered = exactly(form.substr(0, form.find_last_not_of("0123456789") + 1));
    return numbered && numbered->one_item ? numbered : nullptr;
}

std::string SheetLabels::fault_of(std::string_view written) const {
    const SheetLabel* label = find(written);
    if (label && !label->refusal.empty()) return label->refusal;
    if (label && !label->is_heading())
        return label->targets.size() > 1 && label->takes_number() != label->takes_text()
                   ? fmt::format("{} {}", in_quotes(written), doubt_among(label->targets))
                   : "";
    std::vector<std::string> known;
    for (const SheetTarget& target : targets_)
        if (find(target.label)) known.push_back(target.label);
    const std::string nearest = suggestion(written, known);
    return fmt::format("{} is not a label of this game{}", in_quotes(written),
                       nearest.ends_with('?') && written.size() > 3 ? "; " + nearest : "");
}

bool SheetLabels::is_magnitude(std::string_view word) const {
    return std::ranges::contains(words_["magnitudes"].items(), squashed(word), &Value::text);
}

const SheetTarget* SheetLabels::target(std::string_view key) const {
    const auto found = std::ranges::find(targets_, key, &SheetTarget::key);
    return found == targets_.end() ? nullptr : &*found;
}

std::string doubt_among(std::span<const SheetTarget* const> targets) {
    std::string words = "could be";
    for (const SheetTarget* target : targets)
        words += (target == targets.front() ? " " : " or ") + target->label;
    return words + "; write which";
}

} // namespace rollscope
