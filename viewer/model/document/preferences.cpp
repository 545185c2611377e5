#include "viewer/model/document/preferences.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/toml.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "engine/play/share.hpp"

#include <array>
#include <cmath>

namespace rollscope::viewer {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_recent = 8;

struct NumericPreference {
    std::string_view key;
    float Preferences::* field;
    double min;
    double max;
};

constexpr std::array numeric_preferences = std::to_array<NumericPreference>({
    {"width", &Preferences::width, 320, 16'384},
    {"height", &Preferences::height, 320, 16'384},
    {"zoom", &Preferences::zoom, 0.5, 4},
    {"log_width", &Preferences::log_width, 100, 4'000},
    {"table_width", &Preferences::table_width, 100, 4'000},
    {"inspector_width", &Preferences::inspector_width, 100, 4'000},
    {"timeline_share", &Preferences::timeline_share, 0.05, 0.9},
});

} // namespace

void Preferences::remember(const fs::path& file) {
    std::error_code unknown;
    const std::string path = fs::absolute(file, unknown).lexically_normal().string();
    if (!is_utf8(path)) return;
    std::erase(recent, path);
    recent.insert(recent.begin(), path);
    if (recent.size() > most_recent) recent.pop_back();
}

fs::path preferences_file() {
    const auto folder = config_dir();
    return folder ? *folder / preferences_file_name : fs::path{};
}

Preferences load_preferences(const fs::path& file) {
    const Value saved = read_toml(file).value_or(Value{});
    Preferences preferences;
    for (const auto& [key, field, min, max] : numeric_preferences)
        if (const double value = saved[key].number(); value >= min && value <= max)
            preferences.*field = static_cast<float>(value);
    preferences.holds = saved["holds"] != Value{false};
    preferences.offers_entry = saved["offers_entry"] != Value{false};
    preferences.share_address = saved[share_address_key].text();
    for (const Value& path : saved["recent"].items())
        if (path.is_text() && preferences.recent.size() < most_recent)
            preferences.recent.push_back(path.text());
    return preferences;
}

Checked<void> save_preferences(const Preferences& preferences, const fs::path& file) {
    if (file.empty()) return {};
    Value table;
    for (const NumericPreference& number : numeric_preferences)
        table.set(number.key, std::round(double{preferences.*number.field} * 1000) / 1000);
    table.set("holds", preferences.holds).set("offers_entry", preferences.offers_entry);
    table.set(share_address_key, preferences.share_address);
    table.set("recent", Value::list_of(preferences.recent));
    std::error_code reported_by_the_write;
    fs::create_directories(file.parent_path(), reported_by_the_write);
    return write_file(file, to_toml(table));
}

} // namespace rollscope::viewer
