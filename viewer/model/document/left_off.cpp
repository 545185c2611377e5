#include "viewer/model/document/left_off.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/json.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "engine/scenario/saving.hpp"
#include "viewer/model/document/draft.hpp"

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_left_off_bytes = 64 * limit::scenario_bytes;

Checked<Session> session_left_in(const Value& left, const std::filesystem::path& file) {
    if (left["draft"].is_table()) return restore_draft(left["draft"]);
    const Seed seed =
        std::min(static_cast<Seed>(std::max<std::int64_t>(left["seed"].integer(), 0)), limit::seed);
    auto opened =
        left["name"].is_text()
            ? open_file({.name = left["name"].text(), .seed = seed})
            : parse_scenario(left["scenario"].text(), file.string())
                  .transform([&](Scenario&& made) { return open_unfiled(std::move(made), seed); });
    return std::move(opened).transform([](Opened&& whole) { return Session{std::move(whole)}; });
}

} // namespace

std::filesystem::path left_off_file() {
    const auto folder = config_dir();
    return folder ? *folder / "left-off.json" : std::filesystem::path{};
}

Checked<void> save_left_off(const Session& session, std::string_view tab, UnsavedWork unsaved,
                            const std::filesystem::path& file) {
    if (file.empty()) return {};
    const Opened& opened = session.opened();
    // The next window may be started from another folder.
    std::error_code reported_later;
    const std::string name = opened.file.empty()
                                 ? opened.code
                                 : std::filesystem::absolute(opened.file, reported_later).string();
    Value left = Value::Table{{"tab", tab}, {"seed", session.seed()}};
    if (unsaved == UnsavedWork::kept && session.has_unsaved_work()) {
        Value& draft = left.slot("draft") = draft_of(session);
        if (!opened.file.empty()) draft.set("name", name).set("file", name);
    } else if (!name.empty() && is_utf8(name)) {
        left.set("name", name);
    } else if (session.baseline()) {
        left.set("scenario", scenario_toml(*session.baseline()));
    }
    std::filesystem::create_directories(file.parent_path(), reported_later);
    return write_file(file, to_json(left));
}

Checked<LeftOff> load_left_off(const std::filesystem::path& file) {
    const auto text = read_file(file, most_left_off_bytes, "what was open");
    if (!text) return std::unexpected{text.error()};
    const Value left = parse_json(*text).value_or(Value{});
    if (!left.is_table()) return refuse(Origin::named(file.string()), "is damaged");
    return session_left_in(left, file).transform([&](Session&& session) {
        return LeftOff{std::move(session), left["tab"].text()};
    });
}

} // namespace rollscope::viewer
