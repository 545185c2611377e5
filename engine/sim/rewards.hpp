// What a side wins has accounts too, so that batches and shards add it up with all the rest. Such
// an account is told by its key, and its `uses` count the points or the items.
#pragma once

#include "engine/sim/setup.hpp"

namespace rollscope {

enum class RewardKind : std::uint8_t { points, drop, theft };
constexpr auto names_of(RewardKind) { return names("points", "drop", "theft"); }

// `name` is as shown: "gold", or an item's.
inline AccountEntry reward_account(RewardKind kind, const std::string& name, Side winners) {
    return {std::nullopt, EntryKind::passive, std::string{name_of(kind)} + ':' + name, name,
            winners};
}

// Nothing for the account of a skill or a passive.
inline std::optional<RewardKind> reward_kind_of(const AccountEntry& account) {
    const std::size_t colon = account.key.find(':');
    if (account.fighter || account.kind != EntryKind::passive || colon == std::string::npos)
        return std::nullopt;
    return from_name<RewardKind>(std::string_view{account.key}.substr(0, colon));
}

} // namespace rollscope
