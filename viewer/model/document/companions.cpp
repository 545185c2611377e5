#include "viewer/model/document/companions.hpp"

#include "engine/scenario/setting.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {

std::string companion_kind(const Value& fighter, const Field& field) {
    const std::string& kind = fighter[field.key][field.head().key].text();
    return kind == no_companion ? "" : kind;
}

Checked<Scenario> with_companion(const Scenario& scenario, std::size_t fighter, const Field& field,
                                 const std::string& kind) {
    const std::string path = fmt::format("fighters.{}.{}", fighter, field.key);
    if (kind.empty()) {
        auto left_out = with_value(scenario, path, {});
        return left_out && companion_kind(fighter_at(*left_out, path), field).empty()
                   ? left_out
                   : with_value(scenario, path, no_companion);
    }
    Value written = scenario.written;
    const auto set = [&](const Field& inner, Value value) {
        return set_at(written, path + "." + inner.key, std::move(value));
    };
    auto changed = set(field.head(), kind).and_then([&] { return rewritten(scenario, written); });
    for (const Field& inner : field.fields)
        if (!changed && inner.type == FieldType::flag)
            changed = set(inner, false).and_then([&] { return rewritten(scenario, written); });
    return changed;
}

} // namespace rollscope::viewer
